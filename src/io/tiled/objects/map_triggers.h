/// Reads a map's triggers: the objects of class `trigger`, and the placed things that have actions.
#pragma once

#include <string>
#include <vector>

#include "content/level.h"
#include "io/tiled/meaning/map_context.h"
#include "io/tiled/objects/links.h"

namespace cinderpath {

struct TriggerOrigins {
    /// For each of the level's triggers, the objects that it was made from.
    std::vector<LinkedThings> ofTriggers;

    /// For each of its trigger areas.
    LinkedThings ofAreas;

    /// The sorted names of those left out for a fault, so that what waits for one is not blamed.
    std::vector<std::string> namesAtFault;
};

/// Gives the level its triggers and its trigger areas, each in order of name.
TriggerOrigins addTriggers(const MapContext& context, const std::vector<MapThing>& things,
                           LinkResolver& links, Level& level);

/// Once the level has its scripts, since one of those may set such a trigger off.
void warnOfTriggersWithNoArea(const TriggerOrigins& origins, const Level& level,
                              const Catalog& catalog, MapFiles& files);

}  // namespace cinderpath
