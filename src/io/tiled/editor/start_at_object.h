/// Where the hero begins when a designer plays from the object that is selected in Tiled.
#pragma once

#include <string_view>

#include "io/tiled/load_map.h"

namespace cinderpath {

/// At the object's middle, or as near as walls, doors and bodies allow. What Tiled passes with
/// nothing selected gives the map's own start. Throws `InputError`, which may name `file`.
Vec2 startAtObject(std::string_view id, const LoadedMap& map, const Catalog& catalog,
                   std::string_view file);

}  // namespace cinderpath
