#include "movement/mobile.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "movement/crowd/sidestep.h"
#include "movement/steered_stride.h"

namespace cinderpath {
namespace {

/// A pacer stays this far inside its reach, in tiles, so that a turn does not shake it off.
constexpr double paceMargin = 0.02;

}  // namespace

void Mobile::run(Walkers& walkers) const {
    for (auto& [entity, walker] : walkers) {
        if (const std::optional<Vec2>& direction = walker.destination.direction) {
            walker.velocity = steeredStride(entity, *direction, ground) / secondsPerTick;
            continue;
        }

        const Vec2 stride =
            walker.hasArrived ? strideToKeepPace(entity, walker) : strideAlongPath(entity, walkers);
        walker.velocity = stride / secondsPerTick;
    }
}

Vec2 Mobile::strideAlongPath(Entity entity, Walkers& walkers) const {
    const Walker& walker = walkers.at(entity);
    const std::vector<Vec2>& waypoints = walker.path.waypoints;
    if (waypoints.empty() || walker.wait != Wait::None) {
        return {};
    }
    if (walker.flank != Vec2{}) {
        return walker.flank * ground.strideOf(entity);
    }

    const Footprint& footprint = ground.world.footprints.at(entity);
    const Vec2 toWaypoint = waypoints.front() - footprint.at;
    const double fullStride = ground.strideOf(entity);

    // A short stride may run past a corner, which keeps the pace even. A long one must turn there.
    const bool goesOn =
        waypoints.size() > 1 || walker.passesEndInStride(ground.catalog.rules.arrivalTolerance);
    const bool mayOvershoot = goesOn && fullStride <= footprint.radius / 2;
    const double stride = mayOvershoot ? fullStride : std::min(fullStride, length(toWaypoint));
    return headingRoundBodies(entity, walkers, ground) * stride;
}

/// Without this, a chaser would stop and start on every other tick at the edge of its reach.
Vec2 Mobile::strideToKeepPace(Entity entity, Walker& walker) const {
    const Pawn* quarry = ground.world.pawns.find(walker.destination.target);
    walker.isPacing = walker.isPacing && quarry != nullptr && quarry->velocity != Vec2{};
    if (!walker.isPacing) {
        return {};
    }

    const Footprint& footprint = ground.world.footprints.at(entity);
    Footprint ahead = walker.destination.footprintIn(ground.world);
    ahead.at += quarry->velocity * secondsPerTick;

    const double shortfall =
        gapBetween(footprint, ahead) - walker.destination.reach.range + paceMargin;
    return directionOf(ahead.at - footprint.at) *
           std::clamp(shortfall, 0.0, ground.strideOf(entity));
}

}  // namespace cinderpath
