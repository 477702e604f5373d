#include "ai/tactics/routine.h"

#include "ai/tactics/footing.h"

namespace cinderpath {
namespace {

/// How many ways it looks in the time that it spends looking about.
constexpr Ticks glances = 3;

void peer(const Thinker& thinker) {
    Brain& brain = thinker.brain;
    const Ticks now = thinker.world.now;
    const Ticks glance = thinker.catalog.rules.alertness.lookTime / glances;
    if (!thinker.is(Activity::Peering)) {
        thinker.become(Activity::Peering);
        thinker.stand();
        thinker.takeStance(Stance::Run);
        brain.restsUntil = now + glance;
    } else if (now >= brain.restsUntil) {
        const double angle = thinker.rng.between(0.15, 0.3) * wholeTurn;
        const Vec2 facing = thinker.world.pawns.at(thinker.self).facing;
        thinker.standFacing(thinker.at() +
                            rotated(facing, thinker.rng.chance(0.5) ? angle : -angle));
        brain.restsUntil = now + glance;
    }
}

void stroll(const Thinker& thinker) {
    Brain& brain = thinker.brain;
    Rng& rng = thinker.rng;
    const double pause = toSeconds(thinker.catalog.rules.wanderPause) * rng.between(0.5, 1.5);
    brain.restsUntil = thinker.world.now + toTicks(pause);

    // Only places in view of home, so that a stroll never becomes a journey round a wall.
    const Vec2 outward = rotated({1, 0}, rng.between(0, wholeTurn));
    const Vec2 wanted = brain.home + outward * (thinker.mind.wander * rng.between(0.3, 1));
    thinker.become(Activity::Strolling);
    thinker.walkTo(shortOfObstacles(thinker, brain.home, wanted));
}

void waitAtHome(const Thinker& thinker) {
    thinker.become(Activity::Idle);
    if (thinker.world.now < thinker.brain.restsUntil) {
        return;
    }

    if (thinker.brain.sleepsAtHome) {
        thinker.become(Activity::Sleeping);
    } else if (thinker.mind.wander > 0) {
        stroll(thinker);
    }
}

}  // namespace

void investigate(const Thinker& thinker) {
    Brain& brain = thinker.brain;
    const bool isOnItsWay = thinker.is(Activity::Investigating);
    if (!brain.isLeadFresh || !brain.lastSensedAt) {
        if (!isOnItsWay || thinker.isIdle()) {
            peer(thinker);
        }
        return;
    }

    if (!isOnItsWay) {
        thinker.become(Activity::Staring);
        if (thinker.timeAtIt() < thinker.catalog.rules.alertness.stareTime) {
            thinker.standFacing(*brain.lastSensedAt);
            return;
        }
    }

    brain.isLeadFresh = false;
    thinker.become(Activity::Investigating);
    thinker.takeStance(Stance::Walk);
    thinker.walkTo(*brain.lastSensedAt);
}

void keepPost(const Thinker& thinker) {
    Brain& brain = thinker.brain;
    if (thinker.is(Activity::Idle) || thinker.is(Activity::Strolling)) {
        if (thinker.isIdle()) {
            waitAtHome(thinker);
        }
    } else if (!thinker.is(Activity::Returning)) {
        thinker.become(Activity::Returning);
        thinker.takeStance(Stance::Walk);
        thinker.walkTo(brain.home);
    } else if (thinker.isIdle()) {
        thinker.become(Activity::Idle);
        thinker.takeStance(Stance::Run);
        thinker.standFacing(thinker.at() + brain.homeFacing);
        brain.restsUntil = thinker.world.now + thinker.catalog.rules.wanderPause;
    }
}

bool followLeader(const Thinker& thinker) {
    Brain& brain = thinker.brain;
    const World& world = thinker.world;
    if (!brain.leader) {
        return false;
    }
    if (!world.pawns.contains(brain.leader)) {
        brain.leader = {};
        brain.home = thinker.at();
        return false;
    }

    if (brain.failure && thinker.is(Activity::Following)) {
        thinker.putOffRetry();
    }
    if (!thinker.is(Activity::Following) || (thinker.isIdle() && world.now >= brain.retriesAt)) {
        thinker.order(OrderKind::Follow, brain.leader);
    }
    thinker.become(Activity::Following);
    thinker.takeStance(world.pawns.at(brain.leader).stance);
    return true;
}

}  // namespace cinderpath
