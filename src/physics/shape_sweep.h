/// Where a moving disc first meets one shape, with Chipmunk's faults mended. Private to `physics`.
#pragma once

#include <optional>

#include "physics/chipmunk_space.h"

namespace cinderpath {

/// Nothing if it misses, or starts in contact but is leaving.
std::optional<Hit> sweepShape(const cpShape* shape, Vec2 from, Vec2 to, double radius);

}  // namespace cinderpath
