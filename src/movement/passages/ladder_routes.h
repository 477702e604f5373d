/// The way to a goal that only ladders reach.
#pragma once

#include "movement/ground.h"
#include "movement/paths/navigation.h"
#include "movement/walker.h"
#include "world/messages.h"

namespace cinderpath {

/// Why the pawn cannot climb the ladder, or `Reason::None`.
Reason objectionToClimbing(Entity pawn, Entity ladder, const Catalog& catalog, const World& world);

/// If the shortest way into reach of the destination is by ladders, leads the path to the first.
void leadToLadder(Path& path, Entity pawn, const Destination& destination, const Ground& ground,
                  Navigation& navigation);

}  // namespace cinderpath
