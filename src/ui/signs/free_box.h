/// Where to put a number or a note so that it covers no other.
#pragma once

#include <span>

#include "core/geometry.h"

namespace cinderpath {

/// The box of that size nearest to `wanted`, beside or above it, that overlaps none of `taken`.
/// In a crowd with no such place near, the one that overlaps fewest. It is moved by whole
/// steps, which by default suit boxes that are measured in tiles.
Box freeBoxNear(Vec2 wanted, Vec2 size, std::span<const Box> taken, double step = 0.3);

}  // namespace cinderpath
