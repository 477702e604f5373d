/// Makes the polygons that block the way, out of cells and out of outlines.
#pragma once

#include <cstdint>
#include <vector>

#include "content/cell_grid.h"
#include "io/tiled/format/object_shape.h"

namespace cinderpath {

struct CellBlock {
    Box box;
    std::uint32_t value = 0;
};

/// Covers the cells that are not zero with few rectangles, each of cells with one value.
std::vector<CellBlock> mergeCells(CellGrid grid);

/// A closed outline is itself, an open one is a thin wall, and one with no size is nothing.
std::vector<Polygon> polygonsOf(const Outline& outline);

}  // namespace cinderpath
