/// Finds the walkers that are getting nowhere. It visits all of them, because a wedged body
/// publishes no `Moved`.
#pragma once

#include <vector>

#include "core/channel.h"
#include "movement/ground.h"
#include "movement/paths/navigation.h"
#include "movement/walker.h"
#include "world/messages.h"

namespace cinderpath {

/// A stalled walker gets a way round, waits if it is in a queue, and is otherwise blocked.
struct StallCheck {
    Ground ground;
    const Navigation& navigation;
    Writer<PathChanged> pathChanges;
    Writer<ActionFailed> failures;

    /// It is spared what a throng saves on.
    Entity hero;

    void run(Walkers& walkers) const;

private:
    /// `budget` is how many more may look for a way round in this tick.
    void check(Entity entity, Walkers& walkers, int& budget) const;

    bool hasStalled(Entity entity, Walker& walker) const;
    void goRoundOrQueue(Entity entity, Walkers& walkers) const;
    double wayRoundRange(Entity entity, const Walkers& walkers) const;
    bool takeWayRound(Entity entity, Walkers& walkers) const;
    bool isQueueing(Entity entity, const Walkers& walkers) const;
    bool isWorthWaitingFor(Entity other, Entity waiter, const Walkers& walkers) const;
    std::vector<Entity> bodiesTouching(Entity entity) const;
    std::vector<Footprint> blockersOf(Entity entity, const Walkers& walkers) const;
};

}  // namespace cinderpath
