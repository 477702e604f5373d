/// What each of an arena's steps needs to hand.
#pragma once

#include "content/horde.h"
#include "sim/message_bus.h"
#include "sim/state.h"

namespace cinderpath {

struct ArenaStage {
    const Catalog& catalog;
    const Horde& horde;
    State& state;
    MessageBus& bus;

    HordeRun& run = state.horde.value();
    World& world = state.world;
    Entity hero = state.focus;
};

}  // namespace cinderpath
