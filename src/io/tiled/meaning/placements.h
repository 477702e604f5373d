/// Turns the objects whose class is a kind into placements, and links levers to their doors.
#pragma once

#include <vector>

#include "content/level.h"
#include "io/tiled/meaning/object_roles.h"

namespace cinderpath {

std::vector<Placement> findPlacements(const TiledMap& map, const ObjectRoles& roles,
                                      const Catalog& catalog, const Terrain& terrain,
                                      MapFiles& files);

}  // namespace cinderpath
