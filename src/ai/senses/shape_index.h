/// Polygons filed by place, so that asking about a point does not cost more on a larger map.
#pragma once

#include <cstddef>
#include <vector>

#include "core/geometry.h"

namespace cinderpath {

class ShapeIndex {
public:
    ShapeIndex(std::vector<Polygon> polygons, const Box& bounds);

    /// The numbers of the polygons that hold the point, lowest first.
    std::vector<std::size_t> holding(Vec2 point) const;

    bool covers(Vec2 point) const { return !holding(point).empty(); }

    /// Whether the line meets the edge of any.
    bool isCrossedBy(Vec2 from, Vec2 to) const;

private:
    /// Those of the squares that the box touches.
    std::vector<std::size_t> squaresUnder(const Box& box) const;

    std::vector<Polygon> polygons_;
    Box bounds_;
    std::size_t columns_;
    std::vector<std::vector<std::size_t>> squares_;
};

/// The least distance from a line to the edge of a polygon: 0 if they cross.
double gapToOutline(Vec2 from, Vec2 to, const Polygon& polygon);

}  // namespace cinderpath
