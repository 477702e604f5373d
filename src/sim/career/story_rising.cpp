#include "sim/career/story_rising.h"

#include <algorithm>
#include <utility>

#include "progress/story/story_facts.h"
#include "sim/career/story_places.h"
#include "sim/placing.h"
#include "sim/spawning.h"
#include "sim/stasis.h"
#include "sim/systems.h"

namespace cinderpath {
namespace {

/// One that is further than this many clearances from the hero can be left to walk home.
constexpr double clearancesOfRecall = 2;

bool isCompanionOfHero(Entity pawn, const CareerStage& stage) {
    const PawnPart& kind = stage.kindOf(pawn).pawn.value();
    return kind.mind && kind.mind->isCompanion() &&
           kind.team == stage.kindOf(stage.hero()).pawn->team;
}

bool hasLainFor(Ticks time, Entity pawn, const World& world) {
    const Corpse* corpse = world.corpses.find(pawn);
    return corpse != nullptr && world.now - corpse->since >= time;
}

Vec2 raise(Entity corpse, const Footprint& place, const CareerStage& stage) {
    const Kind& kind = stage.kindOf(corpse);
    const std::optional<Vec2> clear = freeGroundAt(place, kind, stage.state);
    standUp(corpse, clear ? *clear : nearestWalkable(place.at, kind, stage.state), stage.catalog,
            stage.state);
    return stage.world().positionOf(corpse);
}

void moveLiving(Entity pawn, const Footprint& place, const CareerStage& stage) {
    endStasis(pawn, stage.state);
    passagesOf(stage.catalog, stage.state, stage.bus).convey(pawn, place, {});
    posturesOf(stage.catalog, stage.state, stage.bus).settle(pawn);
}

/// A companion comes to the hero's side. Anyone else gets up where it lay.
void raiseFriend(Entity pawn, const CareerStage& stage) {
    World& world = stage.world();
    const bool follows = isCompanionOfHero(pawn, stage);
    const Footprint place{.at = follows ? world.pawns.at(stage.hero()).footing
                                        : world.positionOf(pawn)};
    if (world.isPresent(pawn)) {
        moveLiving(pawn, place, stage);
    } else if (world.entities.exists(pawn)) {
        stage.bus.writer<Revived>().publish({pawn, raise(pawn, place, stage)});
    }

    if (Brain* brain = stage.state.brains.find(pawn); brain != nullptr && follows) {
        *brain = {.home = world.positionOf(pawn), .leader = stage.hero()};
    }
}

void recallStrays(Vec2 place, const CareerStage& stage) {
    const World& world = stage.world();
    const double range = stage.campaign.story.rules.clearance * clearancesOfRecall;
    for (const auto& [monster, brain] : stage.state.brains) {
        const Vec2 at = world.positionOf(monster);
        const bool hasStrayed =
            distance(at, brain.home) > 1 + stage.kindOf(monster).pawn->mind->wander;
        if (hasStrayed && distance(at, place) < range && isFoeOfHero(monster, stage) &&
            !world.rides.contains(monster) && !world.riders.contains(monster) &&
            !world.isOffItsFeet(monster)) {
            moveLiving(monster, {.at = brain.home}, stage);
        }
    }
}

/// The hero's own go too, since it may have been guiding one.
void quenchShots(CombatState& combat) {
    combat.projectiles.clear();
    std::erase_if(combat.blasts, [](const PendingBlast& blast) { return blast.team.has_value(); });
}

void raiseHero(const FallenPawn& fallen, const CareerStage& stage) {
    const Footprint place = risingPlace(stage);
    recallStrays(place.at, stage);
    quenchShots(stage.state.combat);

    const Vec2 at = raise(fallen.entity, place, stage);
    Pawn& pawn = stage.world().pawns.at(fallen.entity);
    pawn.weapon = fallen.weapon;
    pawn.lastWeapon = fallen.lastWeapon;
    pawn.stance = fallen.stance;

    int& gold = stage.career.possessions.gold;
    const auto lost = static_cast<int>(gold * stage.campaign.story.rules.goldLost);
    gold -= lost;
    stage.bus.writer<Revived>().publish({fallen.entity, at, lost});
}

void awaitRising(Entity pawn, Chronicle& chronicle) {
    if (std::ranges::count(chronicle.fallen, pawn, &FallenPawn::entity) == 0) {
        chronicle.fallen.push_back({.entity = pawn});
    }
}

}  // namespace

/// `retireDead` has listed the hero already, while it still had a weapon.
void noteFalls(const CareerStage& stage) {
    Chronicle& chronicle = stage.career.chronicle;
    for (const Died& death : stage.bus.messages<Died>()) {
        const std::string& name = stage.world().identities.at(death.entity).name;
        if (death.entity == stage.hero()) {
            ++chronicle.deaths;

            // They forget a dead leader, so they are listed now to be fetched later.
            for (const auto& [pawn, brain] : stage.state.brains) {
                if (brain.leader == stage.hero() && !brain.isScripted) {
                    awaitRising(pawn, chronicle);
                }
            }
        } else if (isCompanionOfHero(death.entity, stage) ||
                   findConversation(name, stage.campaign.story) != nullptr) {
            awaitRising(death.entity, chronicle);
        }
    }
}

void raiseTheDue(const CareerStage& stage) {
    const World& world = stage.world();
    const StoryRules& rules = stage.campaign.story.rules;
    std::vector<FallenPawn>& fallen = stage.career.chronicle.fallen;

    const auto hero = std::ranges::find(fallen, stage.hero(), &FallenPawn::entity);
    if (hero != fallen.end()) {
        if (hasLainFor(rules.heroRisesAfter, stage.hero(), world)) {
            raiseHero(*hero, stage);
            fallen.erase(hero);
            raiseFriends(stage);
        }
        return;
    }

    // A corpse that has been cleared away could never rise.
    const Ticks wait = std::min(rules.companionRisesAfter, stage.catalog.rules.corpseTime);
    for (const FallenPawn& each : std::exchange(fallen, {})) {
        if (hasLainFor(wait, each.entity, world)) {
            raiseFriend(each.entity, stage);
        } else if (world.entities.exists(each.entity)) {
            fallen.push_back(each);
        }
    }
}

void raiseFriends(const CareerStage& stage) {
    if (!stage.world().isPresent(stage.hero())) {
        return;
    }

    for (const FallenPawn& each : std::exchange(stage.career.chronicle.fallen, {})) {
        if (stage.world().entities.exists(each.entity)) {
            raiseFriend(each.entity, stage);
        }
    }
}

void callOffHunt(const CareerStage& stage) {
    if (std::ranges::count(stage.bus.messages<Revived>(), stage.hero(), &Revived::entity) == 0) {
        return;
    }

    const UserControl control = userControlOf(stage.catalog, stage.state, stage.bus);
    for (auto& [monster, brain] : stage.state.brains) {
        if ((!brain.enemy && !brain.lastSensedAt) || !isFoeOfHero(monster, stage)) {
            continue;
        }

        // From anything but idleness, a calm mind sets off for home.
        brain = {.home = brain.home,
                 .homeFacing = brain.homeFacing,
                 .sleepsAtHome = brain.sleepsAtHome,
                 .isScripted = brain.isScripted,
                 .activity = Activity::Peering};
        if (Alertness* alertness = stage.world().alertness.find(monster)) {
            *alertness = {};
        }
        control.interrupt(monster);
        stage.state.combat.attackers.erase(monster);
    }
    quenchShots(stage.state.combat);
}

void raiseForJourney(const CareerStage& stage) {
    if (stage.bus.messages<Departed>().empty() || stage.career.chronicle.fallen.empty()) {
        return;
    }

    raiseFriends(stage);
    Departed departure = stage.bus.messages<Departed>().front();
    for (const Revived& revival : stage.bus.messages<Revived>()) {
        departure.entity = revival.entity;
        if (isCompanionOfHero(revival.entity, stage) &&
            std::ranges::count(stage.bus.messages<Departed>(), revival.entity, &Departed::entity) ==
                0) {
            stage.bus.writer<Departed>().publish(departure);
        }
    }
}

}  // namespace cinderpath
