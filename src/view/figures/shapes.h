/// The plain shapes that stand for pawns and items, on the ground and in the bag alike.
#pragma once

#include "content/kind.h"
#include "view/canvas.h"

namespace cinderpath {

/// Where a shape goes, in pixels.
struct Stance {
    Vec2 at;
    double radius = 0;

    /// A unit vector.
    Vec2 facing{0, -1};

    /// A point given in radii: `x` ahead, and `y` to the right.
    Vec2 place(Vec2 local) const {
        return at + (facing * local.x + rightOf(facing) * local.y) * radius;
    }
};

void drawShape(Canvas& canvas, Shape shape, Colour colour, const Stance& stance);

/// An item lying on the ground or in a slot.
void drawIcon(Canvas& canvas, const Kind& kind, Vec2 at, double radius);

}  // namespace cinderpath
