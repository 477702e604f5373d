/// Where a moving disc meets shapes, with Chipmunk's faults mended. Private to `physics`.
#pragma once

#include <vector>

#include "physics/chipmunk_space.h"

namespace cinderpath {

/// Those of a category, nearest first, but for any that it starts in contact with and is leaving.
std::vector<Hit> sweep(const ChipmunkSpace& chipmunk, Vec2 from, Vec2 to, double radius,
                       cpBitmask category);

}  // namespace cinderpath
