/// Keeps a fast body from driving a slow one before it, as Chipmunk alone would. Private to
/// `physics`.
#pragma once

#include "physics/chipmunk_space.h"

namespace cinderpath {

/// The body's drive, less what would press on the bodies that it touches.
Vec2 heldBackByBodies(const ChipmunkSpace& chipmunk, const Collider& mover, double seconds);

}  // namespace cinderpath
