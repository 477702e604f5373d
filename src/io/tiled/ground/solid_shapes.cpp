#include "io/tiled/ground/solid_shapes.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// Of the wall that a polyline makes, in tiles.
constexpr double lineThickness = 0.125;

/// In tiles. Anything thinner is rounding error.
constexpr double leastThickness = 1e-6;

/// Takes the widest run that starts at a cell, and as many rows of it as match, out of `grid`.
CellBlock takeBlock(CellGrid& grid, int left, int top) {
    const std::uint32_t value = grid.cells[grid.indexOf(left, top)];
    const auto matches = [value](std::uint32_t cell) { return cell == value; };

    int right = left + 1;
    while (right < grid.columns && matches(grid.cells[grid.indexOf(right, top)])) {
        ++right;
    }

    int bottom = top;
    for (; bottom < grid.rows; ++bottom) {
        const auto run = std::span(grid.cells).subspan(grid.indexOf(left, bottom), right - left);
        if (!std::ranges::all_of(run, matches)) {
            break;
        }
        std::ranges::fill(run, 0);
    }
    return {{grid.cornerOf(left, top), grid.cornerOf(right, bottom)}, value};
}

bool hasArea(const std::vector<Vec2>& points) {
    const Vec2 first = points.front();
    const Vec2 furthest =
        std::ranges::max(points, {}, [first](Vec2 point) { return distance(first, point); });
    const Vec2 along = directionOf(furthest - first);
    return std::ranges::any_of(
        points, [=](Vec2 point) { return std::abs(cross(along, point - first)) > leastThickness; });
}

}  // namespace

std::vector<CellBlock> mergeCells(CellGrid grid) {
    std::vector<CellBlock> blocks;
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            if (grid.cells[grid.indexOf(column, row)] != 0) {
                blocks.push_back(takeBlock(grid, column, row));
            }
        }
    }
    return blocks;
}

std::vector<Polygon> polygonsOf(const Outline& outline) {
    const std::vector<Vec2>& points = outline.points;
    if (outline.isClosed) {
        return hasArea(points) ? std::vector<Polygon>{points} : std::vector<Polygon>{};
    }

    std::vector<Polygon> walls;
    for (std::size_t index = 1; index < points.size(); ++index) {
        if (distance(points[index - 1], points[index]) < leastThickness) {
            continue;
        }

        // Each piece runs on past its ends, so that no gap opens at a bend.
        const Vec2 along = directionOf(points[index] - points[index - 1]) * (lineThickness / 2);
        const Vec2 side = rightOf(along);
        const Vec2 start = points[index - 1] - along;
        const Vec2 end = points[index] + along;
        walls.push_back({start - side, end - side, end + side, start + side});
    }
    return walls;
}

}  // namespace cinderpath
