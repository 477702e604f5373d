#include "content/cell_grid.h"

#include <algorithm>
#include <cmath>

namespace cinderpath {
namespace {

/// The first of `count` cells whose centre is not before `position`, which is measured in cells.
int firstCentreFrom(double position, int count) {
    return static_cast<int>(std::clamp(std::ceil(position - 0.5), 0.0, static_cast<double>(count)));
}

void visitCoveredCentres(const CellGrid& grid, const Polygon& polygon, const RunVisitor& visit) {
    const Box box = boundsOf(polygon);
    const int top = firstCentreFrom((box.min.y - grid.origin.y) / grid.cellHeight, grid.rows);
    const int bottom = firstCentreFrom((box.max.y - grid.origin.y) / grid.cellHeight, grid.rows);

    std::vector<int> crossings;
    for (int row = top; row < bottom; ++row) {
        const double y = grid.origin.y + (row + 0.5) * grid.cellHeight;
        crossings.clear();

        Vec2 start = polygon.back();
        for (const Vec2 end : polygon) {
            if ((start.y > y) != (end.y > y)) {
                const double x = lerp(start, end, (y - start.y) / (end.y - start.y)).x;
                crossings.push_back(firstCentreFrom(x - grid.origin.x, grid.columns));
            }
            start = end;
        }

        std::ranges::sort(crossings);
        for (std::size_t index = 1; index < crossings.size(); index += 2) {
            visit(grid.indexOf(crossings[index - 1], row), grid.indexOf(crossings[index], row));
        }
    }
}

/// A thin wall covers no centre, so its edges are followed too.
void visitCutCells(const CellGrid& grid, Vec2 start, Vec2 end, const RunVisitor& visit) {
    constexpr double samplesPerTile = 2;
    constexpr double mostSamples = 8192;
    constexpr double deepestCut = 0.45;  // from a cell's centre, as a share of its size

    const double samples = std::min(std::ceil(distance(start, end) * samplesPerTile), mostSamples);
    for (int sample = 0; sample < samples; ++sample) {
        const Vec2 point = lerp(start, end, (sample + 0.5) / samples);
        const std::optional<std::size_t> index = grid.indexAt(point);
        if (!index) {
            continue;
        }

        const Vec2 offCentre = point - grid.centreOf(*index);
        if (std::max(std::abs(offCentre.x), std::abs(offCentre.y) / grid.cellHeight) < deepestCut) {
            visit(*index, *index + 1);
        }
    }
}

}  // namespace

CellGrid CellGrid::covering(const Box& area, double cellHeight) {
    constexpr double roundingError = 1e-6;
    CellGrid grid{.origin = area.min,
                  .cellHeight = cellHeight,
                  .columns = static_cast<int>(std::ceil(area.size().x - roundingError)),
                  .rows = static_cast<int>(std::ceil(area.size().y / cellHeight - roundingError))};
    grid.cells.resize(grid.indexOf(0, grid.rows));
    return grid;
}

std::optional<std::size_t> CellGrid::indexAt(Vec2 point) const {
    const double column = point.x - origin.x;
    const double row = (point.y - origin.y) / cellHeight;
    if (column < 0 || row < 0 || column >= columns || row >= rows) {
        return std::nullopt;
    }
    return indexOf(static_cast<int>(column), static_cast<int>(row));
}

Vec2 CellGrid::centreOf(std::size_t index) const {
    return cornerOf(static_cast<int>(index % columns), static_cast<int>(index / columns)) +
           Vec2{0.5, cellHeight / 2};
}

void forCellsUnder(const CellGrid& grid, const Polygon& polygon, const RunVisitor& visit) {
    visitCoveredCentres(grid, polygon, visit);

    Vec2 start = polygon.back();
    for (const Vec2 end : polygon) {
        visitCutCells(grid, start, end, visit);
        start = end;
    }
}

}  // namespace cinderpath
