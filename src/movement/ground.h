/// What the steps of the movement chain look at but do not change.
#pragma once

#include "content/catalog.h"
#include "physics/space.h"
#include "world/world.h"

namespace cinderpath {

struct Ground {
    const Catalog& catalog;
    const World& world;
    const Space& space;

    /// How far a pawn walks in a tick.
    double strideOf(Entity pawn) const {
        return catalog[world.kindOf(pawn)].pawn->speed * world.pawns.at(pawn).pace * secondsPerTick;
    }

    /// Whether a pawn could walk this line without more than brushing a wall.
    bool isClearWalk(Vec2 from, Vec2 to, double radius) const {
        constexpr double brushing = 0.98;
        return !space.sweepWalls(from, to, radius * brushing);
    }
};

}  // namespace cinderpath
