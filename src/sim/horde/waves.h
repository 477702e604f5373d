/// An arena's steps: the waves' clock, the score, and the clearing away of the dead.
#pragma once

#include "content/level.h"
#include "sim/message_bus.h"
#include "sim/state.h"

namespace cinderpath {

/// Once the level's things are in place. It does nothing for a level that is no arena.
void openArena(const Level& level, const Catalog& catalog, State& state);

/// Once a tick, after the dead have been retired. The waves wait while the hero is dead or away.
void runWaves(const Catalog& catalog, State& state, MessageBus& bus);

}  // namespace cinderpath
