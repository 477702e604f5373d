/// Places in a ring round a target, from which each of several walkers can reach it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "movement/ground.h"
#include "movement/walker.h"
#include "nav/nav_mesh.h"

namespace cinderpath {

/// Whether `taken` leaves no place at all. It asks the physics nothing, so it is cheap.
bool isRingFull(Entity entity, const Walkers& walkers, std::span<const Footprint> taken,
                const Ground& ground, const NavMesh& mesh);

/// Waypoints to the best free place: one that is near, and not hard by those that are `taken`. They
/// lead round the outside of the ring. Nothing if every place is taken or walled off.
std::optional<std::vector<Vec2>> routeToPlace(Entity entity, const Walkers& walkers,
                                              std::span<const Footprint> taken,
                                              const Ground& ground, const NavMesh& mesh);

}  // namespace cinderpath
