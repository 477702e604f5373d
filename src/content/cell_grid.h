/// A rectangle of cells laid over the world, with a number in each.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "core/geometry.h"

namespace cinderpath {

struct CellGrid {
    /// The top-left corner of the first cell, in tiles.
    Vec2 origin;

    /// In tiles. Cells are one wide, but a map's tiles need not be square.
    double cellHeight = 1;

    int columns = 0;
    int rows = 0;

    /// Row by row.
    std::vector<std::uint32_t> cells;

    /// Cells of zero that cover `area`.
    static CellGrid covering(const Box& area, double cellHeight);

    std::size_t indexOf(int column, int row) const {
        return static_cast<std::size_t>(row) * columns + column;
    }

    /// The index of the cell that holds `point`, if any does.
    std::optional<std::size_t> indexAt(Vec2 point) const;

    /// A cell's top-left corner.
    Vec2 cornerOf(int column, int row) const {
        return origin + Vec2{static_cast<double>(column), row * cellHeight};
    }

    Vec2 centreOf(std::size_t index) const;
};

/// Visits runs of cell indices, from `first` up to but not including `end`.
using RunVisitor = std::function<void(std::size_t first, std::size_t end)>;

/// Visits the cells that `polygon` covers or cuts well into. A cell may come more than once.
void forCellsUnder(const CellGrid& grid, const Polygon& polygon, const RunVisitor& visit);

}  // namespace cinderpath
