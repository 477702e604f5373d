/// What makes a map an arena: the property `horde`, and objects of the class `horde_gate`.
#pragma once

#include "content/level.h"
#include "io/tiled/meaning/map_context.h"

namespace cinderpath {

constexpr std::string_view hordeGateClass = "horde_gate";

/// None if the map names no horde, or has a fault that is reported.
std::optional<Arena> findArena(const MapContext& context, const Terrain& terrain);

}  // namespace cinderpath
