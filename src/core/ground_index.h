/// Says what ground is at a point, at a cost that does not grow with the map.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/terrain.h"

namespace cinderpath {

/// Polygons, sorted into the squares of a grid.
class AreaIndex {
public:
    AreaIndex() = default;

    /// What lies beyond `bounds` is left out.
    AreaIndex(std::span<const Polygon> areas, const Box& bounds);

    bool isEmpty() const { return areas_.empty(); }
    bool holds(Vec2 point) const;

private:
    struct GridSquare {
        std::size_t column = 0;
        std::size_t row = 0;
    };

    GridSquare squareAt(Vec2 point) const;

    std::vector<Polygon> areas_;
    Box extent_;
    std::size_t columns_ = 0;

    /// Row by row.
    std::vector<std::vector<std::uint32_t>> areasOfSquare_;
};

struct GroundIndex {
    GroundIndex() = default;
    explicit GroundIndex(const Terrain& terrain);

    GroundClass at(Vec2 point) const;

    AreaIndex water;
    AreaIndex pits;
    AreaIndex crawlways;
    AreaIndex lowCover;
};

}  // namespace cinderpath
