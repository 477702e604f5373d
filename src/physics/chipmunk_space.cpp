#include "physics/chipmunk_space.h"

#include <cstdio>
#include <mutex>

#include <fcntl.h>
#include <unistd.h>

#include "physics/broad_phase.h"

namespace cinderpath {
namespace {

/// The share of an overlap that is left after one second.
constexpr double overlapLeftAfterASecond = 1e-9;

/// What a body's mass is multiplied by while it waits, and while it stands for any other reason.
constexpr double waitingMassFactor = 1e5;
constexpr double standingMassFactor = 1e10;

/// Debian's build prints a banner from the first `cpSpaceNew`, and standard output is for results.
void discardBanner() {
    // Without the lock, what another thread printed meanwhile would be discarded too.
    flockfile(stdout);
    std::fflush(stdout);
    const int output = dup(STDOUT_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDOUT_FILENO);

    cpSpaceFree(cpSpaceNew());

    std::fflush(stdout);
    dup2(output, STDOUT_FILENO);
    close(nowhere);
    close(output);
    funlockfile(stdout);
}

cpSpace* newSpaceQuietly() {
    static std::once_flag once;
    std::call_once(once, discardBanner);
    return cpSpaceNew();
}

}  // namespace

double Collider::massInStep() const {
    if (isMoving()) {
        return spec.mass;
    }
    return spec.mass * (drive.waits ? waitingMassFactor : standingMassFactor);
}

bool Collider::passesThrough(const Collider& other) const {
    if (drive.isPassable || other.drive.isPassable) {
        return true;
    }
    if (spec.team != other.spec.team) {
        return false;
    }
    if (isMoving() && other.isMoving()) {
        return dot(drive.velocity, other.drive.velocity) < 0 || drive.squeezes ||
               other.drive.squeezes;
    }

    const Drive& moving = isMoving() ? drive : other.drive;
    const Drive& standing = isMoving() ? other.drive : drive;
    return moving.velocity != Vec2{} && (standing.yields || (standing.makesWay && moving.squeezes));
}

ChipmunkSpace::ChipmunkSpace(const Box& mapBounds)
    : bounds(mapBounds), wallGrid(mapBounds), space(newSpaceQuietly()) {
    cpSpaceSetCollisionSlop(space.get(), contactSlop);
    cpSpaceSetCollisionBias(space.get(), overlapLeftAfterASecond);
    useGridsAsBroadPhase(*this);
}

cpBitmask ChipmunkSpace::obstaclesTo(Crossings crossings) const {
    const auto edgeOf = [](const AreaIndex& areas, bool isCrossed, cpBitmask category) {
        return isCrossed || areas.isEmpty() ? cpBitmask{0} : category;
    };
    return (crossings.lowCover ? categoryOfTallWalls() : wallCategory) |
           edgeOf(ground.water, crossings.water, shoreCategory) |
           edgeOf(ground.pits, crossings.pits, brinkCategory) |
           edgeOf(ground.crawlways, crossings.crawlways, crawlwayCategory);
}

bool ChipmunkSpace::isEdgeBetween(Vec2 a, Vec2 b, cpBitmask obstacles) const {
    const auto parts = [&](const AreaIndex& areas, cpBitmask category) {
        return (obstacles & category) != 0 && areas.holds(a) != areas.holds(b);
    };
    return parts(ground.water, shoreCategory) || parts(ground.pits, brinkCategory) ||
           parts(ground.crawlways, crawlwayCategory);
}

void ChipmunkSpace::addToAwake(Collider& collider) {
    collider.placeAmongAwake = awake.size();
    collider.isStirred = true;
    awake.push_back(&collider);
}

void ChipmunkSpace::removeFromAwake(const Collider& collider) {
    awake.back()->placeAmongAwake = collider.placeAmongAwake;
    awake[collider.placeAmongAwake] = awake.back();
    awake.pop_back();
}

void ChipmunkSpace::put(Collider& collider, Vec2 at) {
    collider.at = at;
    collider.isStirred = true;
    gridOf(collider).move(collider.slot, at);
    cpBodySetPosition(collider.body.get(), toChipmunk(at));
    cpShapeCacheBB(collider.shapes.front().get());
}

}  // namespace cinderpath
