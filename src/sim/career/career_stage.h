/// What each of a career's steps works on. `tick.cpp` says when each runs.
#pragma once

#include "content/catalog.h"
#include "sim/message_bus.h"
#include "sim/state.h"

namespace cinderpath {

struct CareerStage {
    const Catalog& catalog;
    const Campaign& campaign;
    State& state;
    MessageBus& bus;
    Career& career;

    World& world() const { return state.world; }

    /// It may be dead.
    Entity hero() const { return state.focus; }
};

}  // namespace cinderpath
