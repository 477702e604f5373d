/// The places where two walls come nearest to each other.
#pragma once

#include <array>
#include <vector>

#include "core/geometry.h"

namespace cinderpath {

struct Pinch {
    /// A corner, and the nearest point of the wall across from it. Where two corners touch, they
    /// are the same.
    std::array<Vec2, 2> jambs;

    /// A unit vector along the way through.
    Vec2 axis;
};

/// Those from `least` to `most` wide, and corners that touch. `outlines` come from `outlinesOf`. A
/// pinch between two corners may be given twice.
std::vector<Pinch> pinchesOf(const std::vector<Polygon>& outlines, const Box& bounds, double least,
                             double most);

}  // namespace cinderpath
