#include "core/area_index.h"

#include <algorithm>
#include <array>

namespace cinderpath {
namespace {

/// In tiles.
constexpr double squareSide = 4;

bool overlapsBox(const Polygon& area, const Box& bounds) {
    return !area.empty() && boundsOf(area).overlaps(bounds);
}

}  // namespace

AreaIndex::AreaIndex(std::span<const Polygon> areas, const Box& bounds)
    : areas_(areas.begin(), areas.end()) {
    std::vector<Vec2> corners;
    for (const Polygon& area : areas) {
        if (overlapsBox(area, bounds)) {
            corners.push_back(bounds.nearestPointTo(boundsOf(area).min));
            corners.push_back(bounds.nearestPointTo(boundsOf(area).max));
        }
    }
    if (corners.empty()) {
        return;
    }

    extent_ = boundsOf(corners);
    const GridSquare last = squareAt(extent_.max);
    columns_ = last.column + 1;
    areasOfSquare_.resize(columns_ * (last.row + 1));

    for (std::uint32_t area = 0; area < areas.size(); ++area) {
        if (overlapsBox(areas[area], bounds)) {
            for (const std::size_t square : squaresUnder(boundsOf(areas[area]))) {
                areasOfSquare_[square].push_back(area);
            }
        }
    }
}

bool AreaIndex::holds(Vec2 point) const {
    return std::ranges::any_of(areasNear(point),
                               [&](std::uint32_t area) { return isInside(point, areas_[area]); });
}

std::vector<std::size_t> AreaIndex::holding(Vec2 point) const {
    std::vector<std::size_t> numbers;
    for (const std::uint32_t area : areasNear(point)) {
        if (isInside(point, areas_[area])) {
            numbers.push_back(area);
        }
    }
    return numbers;
}

std::vector<std::uint32_t> AreaIndex::numbersNear(const Box& box) const {
    if (isEmpty()) {
        return {};
    }

    std::vector<std::uint32_t> numbers;
    for (const std::size_t square : squaresUnder(box)) {
        numbers.insert(numbers.end(), areasOfSquare_[square].begin(), areasOfSquare_[square].end());
    }
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
    return numbers;
}

std::vector<Polygon> AreaIndex::overlapping(const Box& box) const {
    std::vector<Polygon> found;
    for (const std::uint32_t area : numbersNear(box)) {
        if (overlapsBox(areas_[area], box)) {
            found.push_back(areas_[area]);
        }
    }
    return found;
}

bool AreaIndex::isCrossedBy(Vec2 from, Vec2 to) const {
    if (isEmpty()) {
        return false;
    }

    constexpr double rounding = 1e-9;
    for (const std::size_t square : squaresUnder(boundsOf(std::array{from, to}))) {
        for (const std::uint32_t area : areasOfSquare_[square]) {
            if (gapToOutline(from, to, areas_[area]) <= rounding) {
                return true;
            }
        }
    }
    return false;
}

AreaIndex::GridSquare AreaIndex::squareAt(Vec2 point) const {
    const Vec2 scaled = (extent_.nearestPointTo(point) - extent_.min) / squareSide;
    return {static_cast<std::size_t>(scaled.x), static_cast<std::size_t>(scaled.y)};
}

std::vector<std::size_t> AreaIndex::squaresUnder(const Box& box) const {
    const GridSquare first = squareAt(box.min);
    const GridSquare last = squareAt(box.max);

    std::vector<std::size_t> squares;
    for (std::size_t row = first.row; row <= last.row; ++row) {
        for (std::size_t column = first.column; column <= last.column; ++column) {
            squares.push_back(row * columns_ + column);
        }
    }
    return squares;
}

std::span<const std::uint32_t> AreaIndex::areasNear(Vec2 point) const {
    if (isEmpty() || !extent_.contains(point)) {
        return {};
    }

    const auto [column, row] = squareAt(point);
    return areasOfSquare_[row * columns_ + column];
}

}  // namespace cinderpath
