#include "movement/arrival.h"

namespace cinderpath {
namespace {

/// A walker that is striding up to a point takes the last step too, to stand exactly on it.
bool isAboutToLand(Entity entity, const Walker& walker, const Ground& ground) {
    return !walker.destination.target && !walker.destination.isPassedInStride &&
           !walker.path.waypoints.empty() && walker.progress.lastTick > ground.strideOf(entity) / 2;
}

/// One with room ahead walks on until it is clear of others. If it stopped inside one, it would be
/// eased out of reach and have to arrive all over again.
bool isPassingThrough(Entity entity, const Walker& walker, const Ground& ground) {
    const Destination& destination = walker.destination;
    if (destination.leash || !destination.leavesRoom() || walker.progress.lastTick <= 0 ||
        walker.path.waypoints.empty()) {
        return false;
    }

    constexpr double clearlyInside = 0.9;
    const Footprint& body = ground.world.footprints.at(entity);
    return gapBetween(body, destination.footprintIn(ground.world)) > destination.reach.range / 2 &&
           ground.space.bodiesNear(body.at, body.radius * clearlyInside).size() > 1;
}

}  // namespace

bool arriveIfInReach(Entity entity, Walker& walker, const Ground& ground,
                     Writer<Arrived> arrivals) {
    const Footprint& footprint = ground.world.footprints.at(entity);
    const Destination destination = walker.destination;
    if (!destination.isInReachOf(footprint, ground.world, ground.space) ||
        isAboutToLand(entity, walker, ground) || isPassingThrough(entity, walker, ground)) {
        return false;
    }

    const bool wasChasing = walker.path.kind != PathKind::None && !destination.leash;
    walker = {.destination = destination,
              .path = {.plannedGoal = destination.footprintIn(ground.world).at},
              .hasArrived = true,
              .isPacing = wasChasing};
    arrivals.publish({.entity = entity, .at = footprint.at, .target = destination.target});
    return true;
}

}  // namespace cinderpath
