/// Finds what a map marks as low cover, which stops walkers and flat shots but not lobs or sight.
#pragma once

#include <string_view>
#include <vector>

#include "content/low_cover.h"
#include "io/tiled/format/tiled_map.h"
#include "io/tiled/objects/object_roles.h"

namespace cinderpath {

/// By their own class, or that of the layer or a group round it. What is low cover is not a solid.
bool isLowCover(const Tile& tile, const TiledLayer& layer);
bool isLowCover(const TiledObject& object, const TiledLayer& layer, const ObjectRoles& roles);

/// A tile's whole cell, an object's shape, or a prop's footprint.
std::vector<Polygon> findLowCover(const TiledMap& map, const ObjectRoles& roles, MapFiles& files);

}  // namespace cinderpath
