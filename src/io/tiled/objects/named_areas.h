/// The classes of named areas and places, and the zones that a map draws for hearing.
#pragma once

#include <string_view>
#include <vector>

#include "content/level.h"
#include "io/tiled/format/map_files.h"
#include "io/tiled/format/tiled_map.h"

namespace cinderpath {

constexpr std::string_view zoneClass = "zone";
constexpr std::string_view triggerClass = "trigger";

/// A named point or line, for scripts and arrivals.
constexpr std::string_view waypointClass = "waypoint";

/// In order of name. Objects that share a name are one zone, and each that has none is a zone of
/// its own.
std::vector<Zone> findZones(const TiledMap& map, MapFiles& files);

}  // namespace cinderpath
