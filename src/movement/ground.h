/// What the steps of the movement chain look at but do not change.
#pragma once

#include <optional>

#include "content/catalog.h"
#include "physics/space.h"
#include "world/world.h"

namespace cinderpath {

/// A body sweeps for walls with this share of its radius, so as to miss those that it only brushes.
constexpr double brushingWidth = 0.98;

struct Ground {
    const Catalog& catalog;
    const World& world;
    const Space& space;

    /// The kind whose size, speed and ways of moving the pawn has.
    const Kind& bodyOf(Entity pawn) const { return catalog[world.bodyKindOf(pawn)]; }
    WaysOfMoving waysOf(Entity pawn) const { return bodyOf(pawn).pawn->ways; }

    /// How far a pawn walks in a tick.
    double strideOf(Entity pawn) const;

    /// The first wall or edge on this line that would stop the pawn if it had that radius, leaving
    /// out the barrier of `ignored`.
    std::optional<Hit> firstObstacle(Entity pawn, Vec2 from, Vec2 to, double radius,
                                     Entity ignored = {}) const;

    /// Whether the pawn could walk this line without more than brushing what stops it.
    bool isClearWalk(Entity pawn, Vec2 from, Vec2 to) const;

    /// Likewise, and without going into or out of ground that slows it.
    bool isEvenWalk(Entity pawn, Vec2 from, Vec2 to) const;
};

}  // namespace cinderpath
