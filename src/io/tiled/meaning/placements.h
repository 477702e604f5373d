/// Turns the objects whose class is a kind into placements, and links levers to their doors.
#pragma once

#include <vector>

#include "content/level.h"
#include "io/tiled/meaning/object_roles.h"

namespace cinderpath {

/// The level must have its terrain and its triggers.
void addPlacements(const TiledMap& map, const ObjectRoles& roles, const Catalog& catalog,
                   MapFiles& files, Level& level);

}  // namespace cinderpath
