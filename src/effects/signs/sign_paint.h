/// The colours and the line that signs on the ground share.
#pragma once

#include "effects/strokes.h"

namespace cinderpath {

constexpr Vec3 dangerColour{1, 0.22F, 0.1F};

/// In tiles.
constexpr double signLineWidth = 0.07;

/// It both covers and shines, so it shows on sunlit grass as well as in the dark.
inline Paint signPaint(Vec3 colour, float strength) {
    return {colour * strength, strength * 0.7F};
}

}  // namespace cinderpath
