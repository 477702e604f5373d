#include "movement/arrival.h"

namespace cinderpath {
namespace {

/// A walker that is striding up to a point takes the last step too, to stand exactly on it.
bool isAboutToLand(Entity entity, const Walker& walker, const Ground& ground) {
    return !walker.destination.target && !walker.destination.isPassedInStride &&
           !walker.path.waypoints.empty() && walker.progress.lastTick > ground.strideOf(entity) / 2;
}

}  // namespace

bool arriveIfInReach(Entity entity, Walker& walker, const Ground& ground,
                     Writer<Arrived> arrivals) {
    const Footprint& footprint = ground.world.footprints.at(entity);
    const Destination destination = walker.destination;
    if (!destination.isInReachOf(footprint, ground.world, ground.space) ||
        isAboutToLand(entity, walker, ground)) {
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
