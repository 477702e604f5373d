/// Chooses where the hero begins.
#pragma once

#include "content/level.h"
#include "io/tiled/meaning/object_roles.h"

namespace cinderpath {

/// A point at which the hero is clear of the solids and the doors of `level`.
/// Throws `InputError` if there is none.
Vec2 findStart(const TiledMap& map, const ObjectRoles& roles, const MapConventions& conventions,
               const Catalog& catalog, const Level& level, MapFiles& files);

}  // namespace cinderpath
