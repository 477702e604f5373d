/// What each of a career's steps works on. `tick.cpp` says when each runs.
#pragma once

#include <algorithm>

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

    const Kind& kindOf(Entity entity) const { return catalog[state.world.kindOf(entity)]; }

    /// That of the area's monsters and loot. A map that gives none is of level 1.
    int areaLevel() const { return std::max(1, state.area.level); }

    /// Tells the hero why its decision came to nothing. `Reason::None` is not told.
    void reportRefusal(Reason objection) const;
};

}  // namespace cinderpath
