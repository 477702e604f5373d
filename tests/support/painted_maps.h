/// Maps painted with the game's own palette, and loaded as any other.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "content/look/scenery.h"
#include "io/tiled/load_map.h"

namespace cinderpath {

/// One character a cell: `.` flagstone, `#` wall, `,` grass, `~` water, `T` forest, `=` low cover,
/// `o` pit, `_` crawlway, and a space for nothing. A tile is one pixel, so positions in `objects`
/// are in tiles. `properties` are the map's.
LoadedMap loadPainted(const std::vector<std::string>& rows, std::string_view objects = "",
                      std::string_view properties = "");

/// Flagstones, with a wall in each of the boxes.
std::vector<std::string> floorWithWalls(int side, const std::vector<Box>& walls);

}  // namespace cinderpath
