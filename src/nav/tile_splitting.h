/// Shares an area out among the navmesh's squares. Private to `nav`.
#pragma once

#include <vector>

#include "nav/mesh_tile.h"

namespace cinderpath {

/// Only the tiles that have some of it.
std::vector<TileArea> splitIntoTiles(const Region& walkable);

}  // namespace cinderpath
