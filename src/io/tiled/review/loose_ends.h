/// Looks for the scripts and triggers that nothing uses. Each reports to the context's files.
#pragma once

#include "io/tiled/review/other_maps.h"

namespace cinderpath {

void findUnusedScripts(const MapContext& context, const std::vector<MapThing>& things);

/// Those that do nothing, that no script or dormant pawn waits for, and that nothing leads to.
void findIdleTriggers(const MapContext& context, const InterpretedMap& map, OtherMaps& others);

}  // namespace cinderpath
