/// The step of a pawn that is given a direction rather than a goal.
#pragma once

#include "movement/ground.h"

namespace cinderpath {

/// Along `direction`, whose length up to 1 is the share of full speed, or else round the corner
/// that the pawn has just failed to clear. Sliding along a wall is left to the physics.
Vec2 steeredStride(Entity entity, Vec2 direction, const Ground& ground);

}  // namespace cinderpath
