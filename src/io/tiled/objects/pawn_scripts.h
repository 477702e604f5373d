/// The scripts of a map's pawns, and the signals that dormant ones wait for.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "content/level.h"
#include "io/tiled/meaning/map_context.h"
#include "io/tiled/objects/links.h"

namespace cinderpath {

/// Each one's script, and the signal that it is dormant until. The level must have its triggers.
/// Waiting for one of `signalsAtFault` is no further fault.
void readPawnScripts(const MapContext& context, const std::vector<MapThing>& things,
                     LinkResolver& links, std::span<const std::string> signalsAtFault,
                     Level& level);

/// The file that the map's `scripts` names. None if it names none, or that is at fault.
std::optional<JsonNode> openScripts(const MapContext& context);

}  // namespace cinderpath
