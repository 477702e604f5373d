/// What a trigger does, as the properties of an object say it.
#pragma once

#include "content/level.h"
#include "io/tiled/meaning/map_context.h"
#include "io/tiled/objects/links.h"

namespace cinderpath {

/// Adds those of `thing` to any that the trigger has. Returns the things that cannot be touched
/// until it has gone off. The level must know who is asleep.
LinkedThings addActions(const MapThing& thing, const MapContext& context, const Level& level,
                        LinkResolver& links, Trigger& trigger);

/// Whether it does more than give its signal.
bool hasActions(const Trigger& trigger);

/// Whether the object tries to, rightly or not.
bool statesActions(const MapThing& thing, const Catalog& catalog);

}  // namespace cinderpath
