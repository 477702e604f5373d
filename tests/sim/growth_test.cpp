/// Levels, elites and bosses in a career, and the faults of their data.
#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "combat/skills.h"
#include "io/campaign/read_growth.h"
#include "io/data/read_kind.h"
#include "io/data/read_weapon.h"
#include "io/text_file.h"
#include "io/tiled/load_map.h"
#include "progress/career.h"
#include "progress/growth/opposition.h"
#include "support/files.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

const Growth& shippedGrowth() {
    return shippedData().catalog.campaign->growth;
}

SkillId skillNamed(std::string_view id) {
    const std::vector<Skill>& skills = shippedGrowth().skills;
    return static_cast<SkillId>(std::ranges::find(skills, id, &Skill::id) - skills.begin());
}

/// A room in which the hero has a career.
struct Proving : Stage {
    Proving(const std::string& others, int level, const CareerArea& area,
            std::size_t difficulty = shippedGrowth().usualDifficulty)
        : Stage(R"({"name": "hero", "kind": "hero", "at": [6, 7]})" + others) {
        simulation.restore([&area](State& state) { state.area = area; });
        simulation.beginCareer({.difficulty = difficulty, .level = level}, "test");
    }

    Entity hero() const { return simulation.state().focus; }
    const World& world() const { return simulation.world(); }
    const Health& healthOf(std::string_view name) const {
        return world().healths.at((*this)[name]);
    }
    void decide(const Decision& decision) { run(1, {Decide{hero(), decision}}); }

    void setHealth(std::string_view name, double health) {
        simulation.restore(
            [&](State& state) { state.world.healths.at((*this)[name]).current = health; });
    }

    Item item(std::string_view kind, int level) const {
        return {.kind = scenario.catalog.findKind(kind).value(), .level = level};
    }

    void wear(GearSlot slot, const std::optional<Item>& piece) {
        simulation.restore([&](State& state) {
            state.career->possessions.worn.at(static_cast<std::size_t>(slot)) = piece;
        });
        run(1);
    }
};

TEST(Growth, NoChangeOfGearHeals) {
    Proving proving("", 1, {});
    const double bare = proving.healthOf("hero").full;
    for (int swap = 0; swap < 3; ++swap) {
        proving.wear(GearSlot::Body, proving.item("unique_thorn_mail", 1));
        EXPECT_GT(proving.healthOf("hero").full, bare);
        EXPECT_EQ(proving.healthOf("hero").current, bare);
        proving.wear(GearSlot::Body, std::nullopt);
        EXPECT_EQ(proving.healthOf("hero").full, bare);
    }
}

TEST(Growth, OneGainCanBringSeveralLevelsButNoneBeyondTheLast) {
    const Growth& growth = shippedGrowth();
    Character character = characterAt(1, 0, growth);
    addExperience((experienceFor(3, growth) + experienceFor(4, growth)) / 2, character, growth);
    EXPECT_EQ(character.level, 3);
    EXPECT_EQ(character.skillPoints, 3);
    EXPECT_NEAR(shareOfLevel(character, growth), 0.5, 0.01);

    addExperience(std::numeric_limits<int>::max(), character, growth);
    EXPECT_EQ(character.level, growth.topLevel());
    EXPECT_EQ(shareOfLevel(character, growth), 1);
    EXPECT_EQ(characterAt(1000, 0, growth).level, growth.topLevel());
}

TEST(Growth, DecisionsAboutWhatThereIsNotAreRefused) {
    Proving proving("", 5, {});
    proving.decide(LearnSkill{skillNamed("spark")});
    for (const Decision& decision : std::vector<Decision>{
             LearnSkill{SkillId{999}}, RaiseAttribute{Stat::Armour},
             PlaceSkill{skillNamed("spark"), skillSlotCount}, PlaceSkill{SkillId{999}, 0}}) {
        proving.decide(decision);
        EXPECT_EQ(proving.simulation.bus().messages<DecisionRefused>().size(), 1);
    }
}

TEST(Growth, ANamedEliteIsTougherAndHasMoreTraitsLaterInTheAct) {
    const std::string pair = R"(, {"name": "chief", "kind": "brink_guard", "at": [20, 3]},
                                  {"name": "plain", "kind": "brink_guard", "at": [20, 9]})";
    for (const auto& [level, traits] : {std::pair{1, 1}, std::pair{7, 2}, std::pair{11, 3}}) {
        const Proving proving(pair, 1, {.level = level, .elites = {"chief"}});
        const std::vector<TraitId>& drawn = proving.world().mights.at(proving["chief"]).traits;
        EXPECT_EQ(std::set(drawn.begin(), drawn.end()).size(), traits);
        for (const TraitId trait : drawn) {
            EXPECT_LE(shippedGrowth()[trait].level, level);
        }
        EXPECT_NEAR(proving.healthOf("chief").current,
                    proving.healthOf("plain").current * shippedGrowth().elites.toughening.health,
                    1e-6);
    }
}

TEST(Growth, ChanceMakesMoreElitesOnAHarderDifficultyAndNoneInTheFirstArea) {
    std::string crowd;
    for (int index = 0; index < 200; ++index) {
        crowd += fmt::format(R"(, {{"name": "g{}", "kind": "ghoul", "at": [{}, {}]}})", index,
                             8 + 0.7 * (index % 20), 2 + index / 20);
    }
    const auto elitesAt = [&crowd](int level, std::size_t difficulty) {
        const Proving proving(crowd, 1, {.level = level}, difficulty);
        return std::ranges::count_if(proving.world().mights,
                                     [](const auto& row) { return !row.component.traits.empty(); });
    };

    EXPECT_EQ(elitesAt(1, 2), 0);
    EXPECT_GT(elitesAt(5, 1), 0);
    EXPECT_GT(elitesAt(5, 2), elitesAt(5, 0));
    EXPECT_LT(elitesAt(5, 2), 50);
}

TEST(Growth, ABossCannotBeWornDownByDying) {
    Proving proving(R"(, {"name": "boss", "kind": "kiln_king", "at": [8, 7]})", 1, {.level = 11});
    proving.setHealth("boss", 10);
    proving.run(1);
    ASSERT_EQ(proving.world().mights.at(proving["boss"]).phase, 3);

    for (Ticks tick = 0; proving.simulation.bus().messages<Revived>().empty(); ++tick) {
        ASSERT_LT(tick, 60 * ticksPerSecond);
        proving.run(1);
    }
    EXPECT_EQ(proving.healthOf("boss").current, proving.healthOf("boss").full);
    EXPECT_LE(proving.world().mights.at(proving["boss"]).phase, 1);
    EXPECT_FALSE(proving.world().shields.contains(proving["boss"]));
    EXPECT_EQ(proving.healthOf("hero").current, proving.healthOf("hero").full);
}

/// Which way to dodge what is about to land, if anything is.
std::optional<Vec2> wayOutOfHarm(const Proving& proving) {
    const State& state = proving.simulation.state();
    const Vec2 at = proving.positionOf("hero");
    const Vec2 outward = directionOf(at - proving.positionOf("boss"));
    const Attacker* boss = state.combat.attackers.find(proving["boss"]);
    if (boss != nullptr && boss->blow && boss->blow->releaseAt - state.world.now <= 6) {
        return rightOf(outward);
    }

    for (const PendingBlast& blast : state.combat.blasts) {
        const FireMode& mode = fireModeOf(proving.scenario.catalog, blast.mode);
        if (blast.instigator != proving.hero() && mode.rings.arePulses &&
            distance(blast.at, at) < mode.blastRadius + 0.3) {
            return directionOf(at - blast.at, outward);
        }
    }

    const bool isShotNear = std::ranges::any_of(state.combat.projectiles, [&](const auto& shot) {
        return shot.shooter != proving.hero() && distance(shot.at, at) < 1.5;
    });
    return isShotNear ? std::optional(rightOf(outward)) : std::nullopt;
}

std::vector<Command> nextMove(const Proving& proving, bool dodges) {
    const Entity hero = proving.hero();
    const World& world = proving.world();
    const Order* order = proving.simulation.state().orders.find(hero);
    if (order != nullptr && order->kind == OrderKind::Dodge) {
        return {};
    }
    if (const std::optional<Vec2> way = dodges ? wayOutOfHarm(proving) : std::nullopt) {
        return {GiveOrder{hero, OrderKind::Dodge, {}, proving.positionOf("hero") + *way}};
    }
    if (order != nullptr && isSkillMode(order->mode)) {
        return {};
    }

    for (std::uint8_t mode = firstSkillMode + skillSlotCount - 1; isSkillMode(mode); --mode) {
        if (objectionToSkill(mode, hero, proving.scenario.catalog, world) == Reason::None) {
            return {GiveOrder{hero, OrderKind::Attack, proving["boss"], {}, mode}};
        }
    }
    return order != nullptr
               ? std::vector<Command>{}
               : std::vector<Command>{GiveOrder{hero, OrderKind::Attack, proving["boss"]}};
}

/// A swordsman with all of its points spent, in plain gear of the area's level, with no potions.
void equipForDuel(Proving& proving, int level) {
    const Character& character = proving.simulation.career()->character;
    while (character.attributePoints > 0) {
        proving.decide(
            RaiseAttribute{character.attributePoints % 3 == 0 ? Stat::Vigour : Stat::Strength});
    }
    for (int round = 0; round < 5; ++round) {
        for (const char* skill : {"cleave", "lunge", "war_cry", "whirlwind"}) {
            proving.decide(LearnSkill{skillNamed(skill)});
        }
    }

    proving.wear(GearSlot::Body, proving.item("mail_shirt", level));
    proving.wear(GearSlot::Head, proving.item("iron_helm", level));
    proving.simulation.restore([&](State& state) {
        state.world.bags.at(proving.hero()).inHand = proving.item("falchion", level);
        state.world.pawns.at(proving.hero()).weapon =
            proving.scenario.catalog.findWeapon("falchion");
    });
}

TEST(Growth, EachBossBeatsAHeroWhoNeverDodgesAndLosesToOneWhoDoes) {
    for (const auto& [boss, level] : {std::pair{"precentor", 5}, std::pair{"kiln_king", 11}}) {
        for (const bool dodges : {false, true}) {
            Proving proving(
                fmt::format(R"(, {{"name": "boss", "kind": "{}", "at": [21, 7]}})", boss),
                level + 1, {.level = level});
            equipForDuel(proving, level);

            const World& world = proving.world();
            while (world.isPresent(proving.hero()) && world.isPresent(proving["boss"]) &&
                   world.now < 300 * ticksPerSecond) {
                proving.run(1, nextMove(proving, dodges));
            }
            EXPECT_EQ(world.isPresent(proving.hero()), dodges) << boss;
            EXPECT_EQ(world.isPresent(proving["boss"]), !dodges) << boss;
        }
    }
}

TEST(Growth, MostOfEachAreasMonstersBringTheHeroToTheLevelOfTheNext) {
    constexpr double shareKilled = 0.85;
    const Catalog& catalog = shippedData().catalog;
    const Growth& growth = shippedGrowth();
    const Difficulty& usual = growth.difficulties.at(growth.usualDifficulty);

    Character character = characterAt(1, growth.usualDifficulty, growth);
    for (const auto& [map, planned] : std::vector<std::pair<std::string, int>>{{"road", 3},
                                                                               {"camp", 3},
                                                                               {"undercroft", 4},
                                                                               {"choir", 6},
                                                                               {"fen", 8},
                                                                               {"slag", 10},
                                                                               {"kiln", 12}}) {
        const Level level =
            loadMap(sourceFolder() / "maps" / (map + ".tmj"), catalog, shippedData().conventions)
                .level;
        int experience = 0;
        for (const Placement& placement : level.placements) {
            Might might{.level = level.areaLevel};
            might.traits.resize(placement.isElite ? 1 : 0);
            const std::optional<PawnPart>& pawn = catalog[placement.kind].pawn;
            experience += pawn ? experienceOf(*pawn, might, usual, growth) : 0;
        }

        addExperience(static_cast<int>(experience * shareKilled), character, growth);
        EXPECT_NEAR(character.level, planned, 1) << map;
    }
}

std::string faultOfGrowthWith(std::string_view from, std::string_view to) {
    std::string text = readTextFile(sourceFolder() / "data/campaign/growth.json");
    text.replace(text.find(from), from.size(), to);
    return inputErrorOf(
        [&] { readGrowthFile(JsonDocument("growth.json", text).root(), shippedData().catalog); });
}

TEST(GrowthData, SaysWhereAndWhyItIsWrong) {
    EXPECT_THAT(faultOfGrowthWith("skill_cleave", "skill_cleve"),
                testing::AllOf(HasSubstr("skills.cleave.weapon"), HasSubstr("skill_cleave")));
    EXPECT_THAT(faultOfGrowthWith("skill_lunge", "skill_cleave"),
                HasSubstr("has this weapon already"));
    EXPECT_THAT(faultOfGrowthWith("skill_lunge", "fire_bomb"), HasSubstr("must not hurt its user"));
    EXPECT_THAT(faultOfGrowthWith(R"("line": "bow")", R"("line": "axe")"), HasSubstr("'axe'"));
    EXPECT_THAT(faultOfGrowthWith(R"("level": 9)", R"("level": 99)"),
                HasSubstr("no hero gets beyond"));
    EXPECT_THAT(faultOfGrowthWith(R"({"melee_damage")", R"({"will")"),
                HasSubstr("cannot give attributes"));
    EXPECT_THAT(faultOfGrowthWith(R"(: "warden")", R"(: "hero")"), HasSubstr("usual_difficulty"));
}

TEST(GrowthData, RefusesPhasesOutOfOrderAndKeysThatWouldDoNothing) {
    Catalog catalog = shippedData().catalog;
    EXPECT_THAT(inputErrorOf([&] {
                    readPawnKind(JsonDocument("boss.json", R"({"name": "A", "radius": 1, "speed": 1,
                        "health": 1, "phases": [{"below": 0.3}, {"below": 0.6}]})")
                                     .root(),
                                 catalog);
                }),
                HasSubstr("phases[1]"));

    for (const char* key : {R"("pulses": true)", R"("follows": true)", R"("lunge": 1)",
                            R"("safe": true)", R"("chain": {"jumps": 1, "range": 1})"}) {
        const std::string text = fmt::format(
            R"({{"name": "A", "modes": [{{"delivery": "melee", "damage": 1, "range": 1, {}}}]}})",
            key);
        EXPECT_THAT(inputErrorOf([&] { readWeapon(JsonDocument("a.json", text).root(), "a"); }),
                    HasSubstr("only a"))
            << key;
    }
}

}  // namespace
}  // namespace cinderpath
