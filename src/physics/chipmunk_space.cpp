#include "physics/chipmunk_space.h"

#include <cstdio>
#include <mutex>

#include <fcntl.h>
#include <unistd.h>

namespace cinderpath {
namespace {

/// The share of an overlap that is left after one second.
constexpr double overlapLeftAfterASecond = 1e-9;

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

cpBool shouldCollide(cpArbiter* contact, cpSpace* /*space*/, void* /*data*/) {
    CP_ARBITER_GET_SHAPES(contact, first, second);
    const Collider* a = colliderOf(first);
    const Collider* b = colliderOf(second);
    const bool areBodies = a != nullptr && b != nullptr && a->body && b->body;
    return areBodies && a->passesThrough(*b) ? cpFalse : cpTrue;
}

}  // namespace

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
    return (isMoving() && other.drive.yields) || (other.isMoving() && drive.yields);
}

ChipmunkSpace::ChipmunkSpace() : space(newSpaceQuietly()) {
    cpSpaceSetCollisionSlop(space.get(), contactSlop);
    cpSpaceSetCollisionBias(space.get(), overlapLeftAfterASecond);
    cpSpaceAddDefaultCollisionHandler(space.get())->preSolveFunc = shouldCollide;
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

std::vector<cpShape*> ChipmunkSpace::shapesIn(const Box& box, cpBitmask category) const {
    std::vector<cpShape*> shapes;
    const auto collect = [](cpShape* shape, void* found) {
        static_cast<std::vector<cpShape*>*>(found)->push_back(shape);
    };
    cpSpaceBBQuery(space.get(), cpBBNew(box.min.x, box.min.y, box.max.x, box.max.y),
                   cpShapeFilterNew(CP_NO_GROUP, CP_ALL_CATEGORIES, category), collect, &shapes);
    return shapes;
}

}  // namespace cinderpath
