/// Whole fights with the bosses of the act.
#include <algorithm>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "combat/skills.h"
#include "sim/career_room.h"

namespace cinderpath {
namespace {

TEST(Growth, ABossCannotBeWornDownByDying) {
    CareerRoom room(R"(, {"name": "boss", "kind": "kiln_king", "at": [8, 7]})", 1, {.level = 11});
    room.setHealth("boss", 10);
    room.run(1);
    ASSERT_EQ(room.world().mights.at(room["boss"]).phase, 3);

    for (Ticks tick = 0; room.simulation.bus().messages<Revived>().empty(); ++tick) {
        ASSERT_LT(tick, 60 * ticksPerSecond);
        room.run(1);
    }
    EXPECT_EQ(room.healthOf("boss").current, room.healthOf("boss").full);
    EXPECT_LE(room.world().mights.at(room["boss"]).phase, 1);
    EXPECT_FALSE(room.world().shields.contains(room["boss"]));
    EXPECT_EQ(room.healthOf("hero").current, room.healthOf("hero").full);
}

/// Which way to dodge what is about to land, if anything is.
std::optional<Vec2> wayOutOfHarm(const CareerRoom& room) {
    const State& state = room.simulation.state();
    const Vec2 at = room.positionOf("hero");
    const Vec2 outward = directionOf(at - room.positionOf("boss"));
    const Attacker* boss = state.combat.attackers.find(room["boss"]);
    if (boss != nullptr && boss->blow && boss->blow->releaseAt - state.world.now <= 6) {
        return rightOf(outward);
    }

    for (const PendingBlast& blast : state.combat.blasts) {
        const FireMode& mode = fireModeOf(room.scenario.catalog, blast.mode);
        if (blast.instigator != room.hero() && mode.rings.arePulses &&
            distance(blast.at, at) < mode.blastRadius + 0.3) {
            return directionOf(at - blast.at, outward);
        }
    }

    const bool isShotNear = std::ranges::any_of(state.combat.projectiles, [&](const auto& shot) {
        return shot.shooter != room.hero() && distance(shot.at, at) < 1.5;
    });
    return isShotNear ? std::optional(rightOf(outward)) : std::nullopt;
}

std::vector<Command> nextMove(const CareerRoom& room, bool dodges) {
    const Entity hero = room.hero();
    const World& world = room.world();
    const Order* order = room.simulation.state().orders.find(hero);
    if (order != nullptr && order->kind == OrderKind::Dodge) {
        return {};
    }
    if (const std::optional<Vec2> way = dodges ? wayOutOfHarm(room) : std::nullopt) {
        return {GiveOrder{hero, OrderKind::Dodge, {}, room.positionOf("hero") + *way}};
    }
    if (order != nullptr && isSkillMode(order->mode)) {
        return {};
    }

    for (std::uint8_t mode = firstSkillMode + skillSlotCount - 1; isSkillMode(mode); --mode) {
        if (objectionToSkill(mode, hero, room.scenario.catalog, world) == Reason::None) {
            return {GiveOrder{hero, OrderKind::Attack, room["boss"], {}, mode}};
        }
    }
    return order != nullptr
               ? std::vector<Command>{}
               : std::vector<Command>{GiveOrder{hero, OrderKind::Attack, room["boss"]}};
}

/// A swordsman with all of its points spent, in plain gear of the area's level, with no potions.
void equipForDuel(CareerRoom& room, int level) {
    const Character& character = room.simulation.career()->character;
    while (character.attributePoints > 0) {
        room.decide(
            RaiseAttribute{character.attributePoints % 3 == 0 ? Stat::Vigour : Stat::Strength});
    }
    for (int round = 0; round < 5; ++round) {
        for (const char* skill : {"cleave", "lunge", "war_cry", "whirlwind"}) {
            room.decide(LearnSkill{skillNamed(skill)});
        }
    }

    room.wear(GearSlot::Body, room.item("mail_shirt", level));
    room.wear(GearSlot::Head, room.item("iron_helm", level));
    room.simulation.restore([&](State& state) {
        state.world.bags.at(room.hero()).inHand = room.item("falchion", level);
        state.world.pawns.at(room.hero()).weapon = room.scenario.catalog.findWeapon("falchion");
    });
}

TEST(Growth, EachBossBeatsAHeroWhoNeverDodgesAndLosesToOneWhoDoes) {
    for (const auto& [boss, level] : {std::pair{"precentor", 5}, std::pair{"kiln_king", 11}}) {
        for (const bool dodges : {false, true}) {
            CareerRoom room(
                fmt::format(R"(, {{"name": "boss", "kind": "{}", "at": [21, 7]}})", boss),
                level + 1, {.level = level});
            equipForDuel(room, level);

            const World& world = room.world();
            while (world.isPresent(room.hero()) && world.isPresent(room["boss"]) &&
                   world.now < 300 * ticksPerSecond) {
                room.run(1, nextMove(room, dodges));
            }
            EXPECT_EQ(world.isPresent(room.hero()), dodges) << boss;
            EXPECT_EQ(world.isPresent(room["boss"]), !dodges) << boss;
        }
    }
}

}  // namespace
}  // namespace cinderpath
