/// Decisions for the pawns that have a mind. They end in the same commands as a player's clicks.
#pragma once

#include <vector>

#include "ai/brain.h"
#include "combat/combat_state.h"
#include "control/order.h"
#include "core/rng.h"
#include "movement/paths/navigation.h"
#include "physics/space.h"

namespace cinderpath {

struct Thinking {
    const Catalog& catalog;
    const World& world;
    const Space& space;
    const Navigation& navigation;
    const Orders& orders;
    const CombatState& combat;
    Rng& rng;

    /// Lets this tick's share of the brains think, and appends what they decide. None gives more
    /// than one order.
    void run(Brains& brains, std::vector<Command>& commands) const;
};

}  // namespace cinderpath
