/// Decisions for the pawns that have a mind. They end in the same commands as a player's clicks.
#pragma once

#include <optional>
#include <vector>

#include "ai/brain.h"
#include "control/order.h"
#include "core/rng.h"
#include "physics/space.h"

namespace cinderpath {

struct Thinking {
    const Catalog& catalog;
    const World& world;
    const Space& space;
    const Orders& orders;
    Rng& rng;

    /// Lets this tick's share of the brains think, and appends what they decide.
    void run(Brains& brains, std::vector<Command>& commands) const;

private:
    void sense(Entity self, const Mind& mind, Brain& brain) const;
    Entity nearestEnemyNoticed(Entity self, const Mind& mind) const;
    std::optional<GiveOrder> fight(Entity self, const Mind& mind, Brain& brain) const;
    std::optional<GiveOrder> stroll(Entity self, const Mind& mind, Brain& brain) const;
    bool isPrey(Entity self, Entity other) const;
};

}  // namespace cinderpath
