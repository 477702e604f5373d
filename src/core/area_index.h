/// Polygons filed by place, so that asking about a point does not cost more on a larger map.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry.h"

namespace cinderpath {

class AreaIndex {
public:
    AreaIndex() = default;

    /// What lies beyond `bounds` is left out.
    AreaIndex(std::span<const Polygon> areas, const Box& bounds);

    bool isEmpty() const { return areasOfSquare_.empty(); }
    bool holds(Vec2 point) const;

    /// The numbers of the areas that hold the point, lowest first.
    std::vector<std::size_t> holding(Vec2 point) const;

    /// Those whose boxes overlap `box`, in their first order.
    std::vector<Polygon> overlapping(const Box& box) const;

    /// The numbers of those, and perhaps of others nearby, lowest first.
    std::vector<std::uint32_t> numbersNear(const Box& box) const;

    /// Whether the line meets the edge of any.
    bool isCrossedBy(Vec2 from, Vec2 to) const;

private:
    struct GridSquare {
        std::size_t column = 0;
        std::size_t row = 0;
    };

    /// The nearest, for a point that is off the grid.
    GridSquare squareAt(Vec2 point) const;

    std::vector<std::size_t> squaresUnder(const Box& box) const;
    std::span<const std::uint32_t> areasNear(Vec2 point) const;

    std::vector<Polygon> areas_;
    Box extent_;
    std::size_t columns_ = 0;

    /// Row by row.
    std::vector<std::vector<std::uint32_t>> areasOfSquare_;
};

}  // namespace cinderpath
