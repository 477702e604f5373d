/// What a pawn can see.
#pragma once

#include "content/kind.h"
#include "physics/space.h"
#include "world/world.h"

namespace cinderpath {

/// Within `sight` of the viewer's centre, with a clear line, whichever way the viewer faces.
bool isInView(Entity viewer, Entity other, double sight, const World& world, const Space& space);

/// In view, and within the mind's peripheral limit.
bool notices(Entity viewer, Entity other, const Mind& mind, const World& world, const Space& space);

}  // namespace cinderpath
