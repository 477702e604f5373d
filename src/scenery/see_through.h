/// What hides something that the player must see turns translucent.
#pragma once

#include <span>

#include "art/bitmap.h"
#include "core/geometry.h"

namespace cinderpath {

/// How much is left of what hides something.
constexpr float hidingOpacity = 0.35F;

/// A pawn, item or lever.
struct Watched {
    Vec2 at;

    /// Of its picture, in tiles.
    double height = 0;
};

/// Of a prop that stands at `foot`, and whose picture has `density` pixels a tile.
bool hidesAny(const Bitmap& picture, Vec2 foot, int density, std::span<const Watched> watched);

/// At `x`, for the overhang of a wall that is solid from `foot` southwards. It changes smoothly as
/// things walk behind it.
float opacityOfWallTop(double x, double foot, std::span<const Watched> watched);

}  // namespace cinderpath
