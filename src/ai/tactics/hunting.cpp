#include "ai/tactics/hunting.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ai/senses/earshot.h"
#include "ai/tactics/errands.h"
#include "ai/tactics/footing.h"
#include "ai/tactics/manoeuvres.h"
#include "ai/tactics/skill_use.h"

namespace cinderpath {
namespace {

/// How far ahead a pawn that runs for its life looks for somewhere to go, in tiles.
constexpr double boltRange = 6;

void giveUp(const Thinker& thinker) {
    thinker.brain.enemy = {};
    thinker.brain.sensesEnemy = false;
    thinker.brain.isLeadFresh = false;
    thinker.become(Activity::Peering);
    thinker.stand();
}

/// True until it is over its surprise.
bool react(const Thinker& thinker) {
    Brain& brain = thinker.brain;
    const World& world = thinker.world;
    if (!brain.reactsAt) {
        const double moreSkill = world.statOf(thinker.self, Stat::MindSkill);
        const double seconds =
            thinker.catalog.rules.skill.prowessOf(thinker.mind, moreSkill).reaction;
        brain.reactsAt = world.now + toTicks(seconds);
        thinker.takeStance(Stance::Run);
        if (const Shield* shield = world.shields.find(thinker.self); shield && !shield->isRaised) {
            thinker.commands.emplace_back(RaiseShield{thinker.self});
        }
    }
    if (world.now < *brain.reactsAt) {
        thinker.standFacing(brain.lastSensedAt.value());
        return true;
    }

    // It supposes that its allies hear as well as it does.
    const double loudness = thinker.mind.call;
    const double carry = earshotOf(thinker.self, loudness, thinker.catalog, world) / 2;
    if (std::exchange(brain.owesCall, false) && loudness > 0 &&
        thinker.council.takeTurnToCall(thinker.self, carry)) {
        thinker.commands.emplace_back(MakeNoise{thinker.self, loudness});
    }
    return false;
}

/// First the way that the enemy was going, and then at random.
void search(const Thinker& thinker) {
    Brain& brain = thinker.brain;
    const AlertnessRules& rules = thinker.catalog.rules.alertness;
    if (!thinker.is(Activity::Searching)) {
        thinker.become(Activity::Searching);
        thinker.stand();
        brain.restsUntil = thinker.world.now;
    }

    if (thinker.timeAtIt() >= thinker.mind.memory) {
        giveUp(thinker);
    } else if (thinker.isIdle() && thinker.world.now >= brain.restsUntil) {
        const Vec2 anyWay = rotated({1, 0}, thinker.rng.between(0, wholeTurn));
        const Vec2 way = directionOf(std::exchange(brain.enemyHeading, {}), anyWay);
        const Vec2 lost = brain.lastSensedAt.value();
        const Vec2 centre = thinker.canWalkStraightTo(lost) ? lost : thinker.at();
        thinker.walkTo(shortOfObstacles(thinker, centre, centre + way * rules.searchRadius));
        brain.restsUntil = thinker.world.now + rules.lookTime;
    }
}

void pursue(const Thinker& thinker) {
    if (std::exchange(thinker.brain.isLeadFresh, false)) {
        thinker.become(Activity::Chasing);
        thinker.walkTo(thinker.brain.lastSensedAt.value());
    } else if (!thinker.is(Activity::Chasing) || thinker.isIdle()) {
        search(thinker);
    }
}

/// False if it is cornered, with its enemy upon it.
bool flee(const Thinker& thinker, std::optional<Reach> reach) {
    Brain& brain = thinker.brain;
    const Vec2 threat = brain.lastSensedAt.value();
    const bool isRunning =
        thinker.is(Activity::Fleeing) && thinker.isOrderedTo(OrderKind::MoveTo, {});
    if (!brain.sensesEnemy && !brain.isLeadFresh) {
        if (thinker.world.now - brain.lastSensed >= thinker.mind.memory) {
            giveUp(thinker);
        } else if (!isRunning) {
            thinker.become(Activity::Hiding);
            thinker.standFacing(threat);
        }
        return true;
    }

    brain.isLeadFresh = false;
    if (isRunning) {
        // It keeps to its course while that leads away, and does not stop before the next.
        const Vec2 course = thinker.orders.at(thinker.self).point - thinker.at();
        if (length(course) > 1 &&
            dot(directionOf(course), directionOf(threat - thinker.at())) < 0.5) {
            return true;
        }
    }
    if (const std::optional<Vec2> place =
            placeToRetreat(thinker, threat, boltRange, std::nullopt)) {
        thinker.become(Activity::Fleeing);
        thinker.walkTo(*place);
        return true;
    }
    if (brain.sensesEnemy && reach && hasShotFrom(thinker, thinker.at(), *reach)) {
        return false;
    }

    thinker.become(Activity::Hiding);
    thinker.standFacing(threat);
    return true;
}

bool canGetAt(const Thinker& thinker, Entity enemy, Vec2 endOfWay, Reach reach) {
    return isInReach(thinker.space, {endOfWay, thinker.body().radius},
                     thinker.world.footprints.at(enemy), reach, enemy);
}

/// It stands as near as it can get, and asks the navmesh rather than its legs whether there is a
/// way yet. False if there is, or if it has not been held up at all.
bool waitForWay(const Thinker& thinker, Reach reach) {
    Brain& brain = thinker.brain;
    const World& world = thinker.world;
    const Rules& rules = thinker.catalog.rules;
    if (thinker.is(Activity::Attacking) && brain.failure) {
        thinker.become(Activity::Waiting);
        thinker.putOffRetry();
    }
    if (!thinker.is(Activity::Waiting)) {
        return false;
    }

    const Vec2 enemy = brain.lastSensedAt.value();
    if (world.now >= brain.retriesAt) {
        thinker.putOffRetry();
        const Vec2 end = thinker.endOfWayTo(enemy);
        if (canGetAt(thinker, brain.enemy, end, reach)) {
            thinker.become(Activity::Attacking);
            return false;
        }

        // It does not stand there to be shot.
        const bool isUnderFire = world.healths.at(thinker.self).lastHurt > brain.activitySince;
        if (const auto cover =
                isUnderFire ? placeInCover(thinker, enemy, boltRange) : std::nullopt) {
            thinker.become(Activity::Hiding);
            thinker.walkTo(*cover);
            brain.restsUntil = world.now + thinker.mind.patience;
            return true;
        }
        if (distance(end, thinker.at()) > rules.mendDistance) {
            thinker.walkTo(end);
            return true;
        }
    }

    if (thinker.timeAtIt() >= thinker.mind.patience && !world.hordeMembers.contains(thinker.self)) {
        brain.shunned = brain.enemy;
        giveUp(thinker);
    } else if (thinker.isIdle()) {
        thinker.standFacing(enemy);
    }
    return true;
}

void engage(const Thinker& thinker, ModeId mode) {
    const Reach reach = thinker.reachWith(mode);
    if (useSkill(thinker) || takeCover(thinker) || backOff(thinker, reach) || heal(thinker) ||
        waitForWay(thinker, reach) || circle(thinker, reach) || sidestep(thinker, reach) ||
        leap(thinker, reach)) {
        return;
    }

    thinker.become(Activity::Attacking);
    thinker.order(OrderKind::Attack, thinker.brain.enemy, mode.mode);
}

bool hasLostHeart(const Thinker& thinker) {
    const Health& health = thinker.world.healths.at(thinker.self);
    return health.current <= health.full * thinker.mind.fleesAt;
}

/// It stays until its time is up, unless it is found there.
bool staysInCover(const Thinker& thinker) {
    return thinker.is(Activity::Hiding) && thinker.world.now < thinker.brain.restsUntil &&
           (!thinker.brain.sensesEnemy || !thinker.isIdle());
}

}  // namespace

void hunt(const Thinker& thinker) {
    Brain& brain = thinker.brain;
    if (!thinker.world.isPresent(brain.enemy)) {
        giveUp(thinker);
        return;
    }
    if (react(thinker) || (brain.sensesEnemy && thinker.isWindingUp()) || steal(thinker)) {
        return;
    }

    const std::optional<ModeId> mode = thinker.attackingMode();
    if (!mode) {
        if (!heal(thinker)) {
            flee(thinker, std::nullopt);
        }
        return;
    }
    if (hasLostHeart(thinker) ? flee(thinker, thinker.reachWith(*mode)) : staysInCover(thinker)) {
        return;
    }

    if (brain.sensesEnemy) {
        engage(thinker, *mode);
    } else if (!heal(thinker) && !isOnLegOfRing(thinker)) {
        pursue(thinker);
    }
}

void reconsiderShunned(const Thinker& thinker) {
    Brain& brain = thinker.brain;
    const World& world = thinker.world;
    if (!brain.shunned || world.now < brain.retriesAt) {
        return;
    }

    thinker.putOffRetry();
    const std::optional<ModeId> mode = thinker.attackingMode();
    if (!mode || !world.isPresent(brain.shunned)) {
        brain.shunned = {};
        return;
    }

    const Vec2 place = world.positionOf(brain.shunned);
    if (distance(thinker.at(), place) > thinker.mind.sight ||
        !thinker.sight().isClear(thinker.at(), place) ||
        canGetAt(thinker, brain.shunned, thinker.endOfWayTo(place), thinker.reachWith(*mode))) {
        brain.shunned = {};
    }
}

}  // namespace cinderpath
