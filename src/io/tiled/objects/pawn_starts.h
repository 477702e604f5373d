/// How a map's pawns start.
#pragma once

#include <vector>

#include "content/level.h"
#include "io/tiled/meaning/map_context.h"
#include "io/tiled/objects/links.h"

namespace cinderpath {

/// Which way each faces, and whether it sleeps or is an elite.
void readPawnStarts(const MapContext& context, const std::vector<MapThing>& things, Level& level);

}  // namespace cinderpath
