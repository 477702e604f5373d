/// The light that something gives off.
#pragma once

#include "core/vec3.h"

namespace cinderpath {

/// No light reaches further, in tiles.
constexpr float glowRadiusLimit = 12;

struct Glow {
    /// At its source. 1 shows a surface about as it is painted, and fires go well above that.
    Vec3 colour;

    /// In tiles.
    float radius = 0;
    float height = 1;

    /// The share of its strength by which it wavers.
    float flicker = 0;
};

}  // namespace cinderpath
