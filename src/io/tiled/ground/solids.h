/// Decides what in a map is solid, by the rules in `docs/maps.md`.
#pragma once

#include <vector>

#include "io/tiled/format/tiled_map.h"
#include "io/tiled/load_map.h"
#include "io/tiled/objects/object_roles.h"

namespace cinderpath {

struct Solids {
    /// Only layers that have any.
    std::vector<std::vector<Polygon>> byLayer;

    /// For all of them in that order.
    SolidReasons reasons;

    /// Those that are visible objects with no picture or prop to show them.
    std::vector<Polygon> bareShapes;
};

Solids findSolids(const TiledMap& map, const ObjectRoles& roles, const MapConventions& conventions,
                  MapFiles& files);

}  // namespace cinderpath
