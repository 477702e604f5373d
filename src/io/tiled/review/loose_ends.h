/// What only a review looks for among a map's links: where they lead on other maps, and what
/// nothing uses. Each reports to the context's files.
#pragma once

#include "io/tiled/meaning/interpret_map.h"

namespace cinderpath {

/// Loads each map that a portal or a trigger leads to, and looks there for the arrival.
void checkOtherMaps(const MapContext& context, const InterpretedMap& map,
                    const MapConventions& conventions);

void findUnusedScripts(const MapContext& context, const std::vector<MapThing>& things);

/// Those that do nothing, and that no script or dormant pawn waits for.
void findIdleTriggers(const MapContext& context, const InterpretedMap& map);

}  // namespace cinderpath
