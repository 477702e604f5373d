/// What a disc meets first, found by creeping along its line and measuring. It shares no code with
/// the game's sweeps, and solves no equation.
#pragma once

#include <optional>
#include <vector>

#include "core/vec2.h"

namespace cinderpath {

/// A polygon, or a disc round its one corner.
struct Obstacle {
    std::vector<Vec2> corners;
    double radius = 0;
};

/// How far a disc goes from `from` before it touches the obstacle, if that is within `length`.
std::optional<double> creepToward(const Obstacle& obstacle, Vec2 from, Vec2 direction,
                                  double length, double radius);

}  // namespace cinderpath
