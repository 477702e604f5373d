/// Turns the objects whose class is a kind into placements.
#pragma once

#include <vector>

#include "content/level.h"
#include "io/tiled/meaning/map_context.h"
#include "io/tiled/objects/links.h"

namespace cinderpath {

/// Gives each its kind, place and name, and returns every object of the map. The level must have
/// its terrain.
std::vector<MapThing> addPlacements(const MapContext& context, Level& level);

}  // namespace cinderpath
