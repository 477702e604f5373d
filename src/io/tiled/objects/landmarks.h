/// The objects that only give a place a name.
#pragma once

#include <optional>
#include <vector>

#include "content/level.h"
#include "io/tiled/objects/start.h"

namespace cinderpath {

/// The start's marker, waypoints, and shapes with no class. One that shares its name is left out.
std::vector<Landmark> findLandmarks(const TiledMap& map, const std::optional<StartMarker>& start);

}  // namespace cinderpath
