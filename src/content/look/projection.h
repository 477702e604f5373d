/// The three-quarter view: the ground keeps Tiled's square grid, and height leans up the screen.
#pragma once

#include "core/vec2.h"

namespace cinderpath {

/// How far up the screen one tile of height goes, in tiles.
constexpr double risePerHeight = 0.8;

/// The point of the ground that is drawn where something `height` tiles above `at` is.
constexpr Vec2 raised(Vec2 at, double height) {
    return {at.x, at.y - height * risePerHeight};
}

}  // namespace cinderpath
