#include "core/ground_index.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// In tiles.
constexpr double squareSide = 4;

}  // namespace

AreaIndex::AreaIndex(std::span<const Polygon> areas, const Box& bounds) {
    std::vector<Vec2> corners;
    for (const Polygon& area : areas) {
        if (!area.empty() && boundsOf(area).overlaps(bounds)) {
            areas_.push_back(area);
            corners.push_back(bounds.nearestPointTo(boundsOf(area).min));
            corners.push_back(bounds.nearestPointTo(boundsOf(area).max));
        }
    }
    if (areas_.empty()) {
        return;
    }

    extent_ = boundsOf(corners);
    const GridSquare last = squareAt(extent_.max);
    columns_ = last.column + 1;
    areasOfSquare_.resize(columns_ * (last.row + 1));

    for (std::size_t area = 0; area < areas_.size(); ++area) {
        const GridSquare from = squareAt(corners[2 * area]);
        const GridSquare to = squareAt(corners[2 * area + 1]);
        for (std::size_t row = from.row; row <= to.row; ++row) {
            for (std::size_t column = from.column; column <= to.column; ++column) {
                areasOfSquare_[row * columns_ + column].push_back(static_cast<std::uint32_t>(area));
            }
        }
    }
}

bool AreaIndex::holds(Vec2 point) const {
    if (areas_.empty() || !extent_.contains(point)) {
        return false;
    }

    const auto [column, row] = squareAt(point);
    return std::ranges::any_of(areasOfSquare_[row * columns_ + column],
                               [&](std::uint32_t area) { return isInside(point, areas_[area]); });
}

AreaIndex::GridSquare AreaIndex::squareAt(Vec2 point) const {
    const Vec2 scaled = (point - extent_.min) / squareSide;
    return {static_cast<std::size_t>(scaled.x), static_cast<std::size_t>(scaled.y)};
}

GroundIndex::GroundIndex(const Terrain& terrain)
    : water(terrain.water, terrain.bounds),
      pits(terrain.pits, terrain.bounds),
      crawlways(terrain.crawlways, terrain.bounds),
      lowCover(terrain.lowCover, terrain.bounds) {}

GroundClass GroundIndex::at(Vec2 point) const {
    if (pits.holds(point)) {
        return GroundClass::Pit;
    }
    if (water.holds(point)) {
        return GroundClass::Water;
    }
    return crawlways.holds(point) ? GroundClass::Crawlway : GroundClass::Floor;
}

}  // namespace cinderpath
