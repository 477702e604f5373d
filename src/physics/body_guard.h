/// Keeps a fast body from driving a slow one before it or jumping over one, as Chipmunk alone would
/// let it. Private to `physics`.
#pragma once

#include "physics/chipmunk_space.h"

namespace cinderpath {

/// The body's drive, less what would press on the bodies that it touches.
Vec2 heldBackByBodies(const ChipmunkSpace& chipmunk, const Collider& mover, double seconds);

/// Shortens a move long enough to jump into or over another body, to end just touching it.
Vec2 stopAtBodies(const ChipmunkSpace& chipmunk, const Collider& mover, Vec2 from, Vec2 to);

}  // namespace cinderpath
