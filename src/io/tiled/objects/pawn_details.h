/// How a map's pawns start, and what their scripts are.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "content/level.h"
#include "io/tiled/meaning/map_context.h"
#include "io/tiled/objects/links.h"

namespace cinderpath {

/// A named point or line, for scripts and arrivals.
constexpr std::string_view waypointClass = "waypoint";

/// Which way each faces, and whether it sleeps.
void readPawnStarts(const MapContext& context, const std::vector<MapThing>& things, Level& level);

/// Each one's script, and the signal that it is dormant until. The level must have its triggers.
/// Waiting for one of `signalsAtFault` is no further fault.
void readPawnScripts(const MapContext& context, const std::vector<MapThing>& things,
                     LinkResolver& links, std::span<const std::string> signalsAtFault,
                     Level& level);

/// The file that the map's `scripts` names. None if it names none, or that is at fault.
std::optional<JsonNode> openScripts(const MapContext& context);

}  // namespace cinderpath
