/// The last word on where a body may go. Chipmunk's contacts are soft and begin a step late, so on
/// their own they let fast or hard-pressed bodies into walls. Private to `physics`.
#pragma once

#include "physics/chipmunk_space.h"

namespace cinderpath {

/// Where a body that starts on the floor ends up if it moves toward `to`, sliding along the walls
/// and edges that stop it.
Vec2 slideAlongWalls(const ChipmunkSpace& chipmunk, const Collider& mover, Vec2 from, Vec2 to);

}  // namespace cinderpath
