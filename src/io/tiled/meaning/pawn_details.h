/// How a map's pawns start, and what their scripts are.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "content/catalog.h"
#include "content/level.h"
#include "io/tiled/format/tiled_map.h"

namespace cinderpath {

/// A named point or line that only scripts use.
constexpr std::string_view waypointClass = "waypoint";

/// `objects` are those that the level's placements came from, in their order.
void readPawnDetails(const TiledMap& map, std::span<const TiledObject* const> objects,
                     const Catalog& catalog, MapFiles& files, Level& level);

}  // namespace cinderpath
