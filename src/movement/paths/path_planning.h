/// Turns a destination into waypoints: from nothing, by mending, or round bodies in the way.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "movement/ground.h"
#include "movement/paths/navigation.h"
#include "movement/walker.h"

namespace cinderpath {

/// A path into reach of the destination, or else to the nearest point that can be reached.
/// It has no waypoints if the walker already stands there.
Path planPath(Entity entity, const Destination& destination, const Ground& ground,
              Navigation& navigation);

/// Leads the end of a path to a goal that has moved a little, dropping corners that are no longer
/// needed or adding those that now are. False if the goal is not nearby by foot.
bool mendTail(std::vector<Vec2>& waypoints, const Footprint& walker, WaysOfMoving ways, Vec2 goal,
              const Navigation& navigation);

/// Waypoints that keep clear of `blockers` and then rejoin the walker's path or come into reach.
std::optional<std::vector<Vec2>> planWayRound(Entity entity, const Walker& walker,
                                              std::span<const Footprint> blockers, double range,
                                              const Ground& ground, const NavMesh& mesh);

}  // namespace cinderpath
