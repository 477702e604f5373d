/// Finds the water, pits and crawlways of a map, by the rules in `docs/maps.md`.
#pragma once

#include "core/terrain.h"
#include "io/tiled/format/tiled_map.h"
#include "io/tiled/objects/object_roles.h"

namespace cinderpath {

/// A tile's whole cell, or an object's shape.
void addOpenGround(const TiledMap& map, const ObjectRoles& roles, MapFiles& files,
                   Terrain& terrain);

/// Only what visible objects with no picture mark.
Terrain findBareGround(const TiledMap& map, const ObjectRoles& roles);

}  // namespace cinderpath
