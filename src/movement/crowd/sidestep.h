/// Steering round the nearest body in the way. The navmesh knows only walls.
#pragma once

#include "movement/ground.h"
#include "movement/walker.h"

namespace cinderpath {

/// The unit heading toward the walker's next waypoint, bent to pass a body if there is room.
/// With no room it keeps straight on, and leaves the rest to the stall check.
Vec2 headingRoundBodies(Entity entity, Walkers& walkers, const Ground& ground);

}  // namespace cinderpath
