/// The link of the movement chain that decides where each walker should go next.
#pragma once

#include "core/channel.h"
#include "movement/ground.h"
#include "movement/paths/navigation.h"
#include "movement/walker.h"
#include "world/messages.h"

namespace cinderpath {

/// Checks each walker's reach, and then keeps, mends or replaces its path.
struct MoveToDestination {
    Ground ground;
    Navigation& navigation;
    Writer<Arrived> arrivals;
    Writer<PathChanged> pathChanges;
    Writer<ActionFailed> failures;

    /// In a throng the hero plans first, and the rest for as long as the tick's allowance lasts.
    void run(Walkers& walkers, Entity hero) const;

private:
    void runInTurns(Walkers& walkers, Entity hero) const;

    /// False if it has no use for a path: it is steered, held, there already or refused.
    bool isOnItsWay(Entity entity, Walkers& walkers) const;

    bool canPutOffPlanning(Entity entity, const Walker& walker) const;
    void tendPath(Entity entity, Walker& walker) const;
    bool staysArrived(Entity entity, const Walkers& walkers) const;
    bool isCrowdedOut(Entity entity, const Walkers& walkers) const;
    bool needsNewPath(Entity entity, const Walker& walker) const;
    bool hasStrayed(Entity entity, const Walker& walker) const;
    bool mend(Entity entity, Walker& walker) const;
    void plan(Entity entity, Walker& walker) const;
    void giveUp(Entity entity, const Walker& walker) const;
};

}  // namespace cinderpath
