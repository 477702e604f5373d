/// What walkers do about the others that have their goal: spread out, take turns, or stand and
/// wait.
#pragma once

#include "core/channel.h"
#include "movement/ground.h"
#include "movement/paths/navigation.h"
#include "movement/walker.h"
#include "world/messages.h"

namespace cinderpath {

/// Sends those that near a standing pawn to places round it, and sets every walker's `wait`.
struct Gathering {
    Ground ground;
    const Navigation& navigation;
    Writer<PathChanged> pathChanges;

    void run(Walkers& walkers) const;
};

}  // namespace cinderpath
