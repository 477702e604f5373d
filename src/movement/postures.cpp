#include "movement/postures.h"

namespace cinderpath {
namespace {

/// Less breath than this is the rounding of a sum of ticks, in seconds.
constexpr double breathRounding = 1e-9;

/// Otherwise a leap, a fall or a vehicle decides.
bool followsGround(Posture posture) {
    return posture != Posture::Airborne && posture != Posture::Falling &&
           posture != Posture::Riding;
}

}  // namespace

Posture postureOn(GroundClass ground, Stance stance, WaysOfMoving ways, const Breath* breath) {
    const bool crouches = stance == Stance::Crouch;
    if (ground == GroundClass::Pit && !ways.flies) {
        return Posture::Falling;
    }
    if (ground == GroundClass::Water && ways.swims && !ways.flies) {
        const bool hasBreath = breath != nullptr && !breath->isSpent;
        return crouches && hasBreath ? Posture::Diving : Posture::Swimming;
    }

    const bool isForced = ground == GroundClass::Crawlway && ways.crawls;
    return crouches || isForced ? Posture::Crouching : Posture::Standing;
}

void Postures::takeStance(Entity entity, Stance stance) const {
    Pawn* pawn = world.pawns.find(entity);
    if (pawn == nullptr || !world.isPresent(entity) || pawn->isDormant ||
        catalog[world.kindOf(entity)].prop) {
        return;
    }

    pawn->stance = stance;
    if (followsGround(pawn->posture)) {
        settle(entity);
    }
}

void Postures::run() const {
    breathe();

    for (auto& [entity, pawn] : world.pawns) {
        if (pawn.isInStasis || world.riders.contains(entity)) {
            continue;
        }
        if (followsGround(pawn.posture)) {
            settle(entity);
        }

        // A vehicle may cross ground that its rider could not be put back on.
        const Vec2 at = world.positionOf(entity);
        const GroundClass ground = space.groundAt(at);
        const bool bearsIt = pawn.posture == Posture::Riding ? ground == GroundClass::Floor
                                                             : ground != GroundClass::Pit;
        if (pawn.posture != Posture::Airborne && pawn.push == Vec2{} && bearsIt &&
            !space.isOnLowCover(at)) {
            pawn.footing = at;
        }
    }
}

void Postures::breathe() const {
    for (auto& [entity, breath] : world.breaths) {
        const Pawn* pawn = world.pawns.find(entity);
        if (pawn != nullptr && pawn->posture == Posture::Diving) {
            breath.current -= secondsPerTick;
        } else {
            breath.current += catalog.rules.moving.breathRecovery * secondsPerTick;
        }

        if (breath.current < breathRounding) {
            breath = {.full = breath.full, .isSpent = true};
        } else if (breath.current > breath.full - breathRounding) {
            breath = {.current = breath.full, .full = breath.full};
        }
    }
}

void Postures::settle(Entity entity) const {
    const Vec2 at = world.positionOf(entity);
    const Posture posture =
        postureOn(space.groundAt(at), world.pawns.at(entity).stance,
                  catalog[world.kindOf(entity)].pawn->ways, world.breaths.find(entity));
    if (posture == Posture::Falling) {
        falls.publish({.entity = entity, .at = at});
    }
    set(entity, posture);
}

void Postures::set(Entity entity, Posture posture) const {
    Pawn& pawn = world.pawns.at(entity);
    if (pawn.posture != posture) {
        changes.publish({.entity = entity, .from = pawn.posture, .to = posture});
        pawn.posture = posture;
        pawn.postureSince = world.now;
    }
}

}  // namespace cinderpath
