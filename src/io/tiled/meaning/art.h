/// Gathers what a map shows, and sorts its layers into those below and above the pawns.
#pragma once

#include "content/look/map_art.h"
#include "io/tiled/objects/object_roles.h"

namespace cinderpath {

/// All but the images and the solids.
MapArt makeArt(const TiledMap& map, const ObjectRoles& roles, const MapConventions& conventions);

}  // namespace cinderpath
