/// Maps for the benchmark of paths, for a machine that has none of Moving AI's.
#pragma once

#include <vector>

#include "bench/paths/grid_map.h"

namespace cinderpath {

/// Caves, rooms, a maze and a field of rubble, with 300 queries each. They are always the same.
std::vector<GridMap> madeUpGrids(int side);

}  // namespace cinderpath
