/// When a moving point first comes within a radius of something.
#pragma once

#include <optional>

#include "core/vec2.h"

namespace cinderpath {

/// The share of `move`, from 0 to 1, before a point at `offset` from a disc's centre is in the
/// disc.
std::optional<double> shareBeforeDisc(Vec2 offset, Vec2 move, double radius);

}  // namespace cinderpath
