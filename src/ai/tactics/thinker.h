/// One pawn's turn to think: what it knows of itself, and the commands that it can give.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ai/senses/sight.h"
#include "ai/tactics/council.h"
#include "ai/thinking.h"

namespace cinderpath {

struct Thinker : Thinking {
    Council& council;
    std::vector<Command>& commands;
    Entity self;
    const Mind& mind;
    Brain& brain;

    const Footprint& body() const { return world.footprints.at(self); }
    Vec2 at() const { return body().at; }
    Sight sight() const { return {catalog, world, space}; }

    bool is(Activity activity) const { return brain.activity == activity; }
    Ticks timeAtIt() const { return world.now - brain.activitySince; }
    bool isIdle() const { return !orders.contains(self); }
    bool isOrderedTo(OrderKind kind, Entity target) const;

    // The first of its weapon's fire modes that heals, and the first that does not.
    std::optional<ModeId> healingMode() const;
    std::optional<ModeId> attackingMode() const;

    Reach reachWith(ModeId mode) const;

    bool isWindingUp() const;
    Ticks ticksUntilReady() const;

    bool canWalkStraightTo(Vec2 point) const;

    /// Where a walk to the point would end.
    Vec2 endOfWayTo(Vec2 point) const;

    /// The clock of an activity that it is already at runs on.
    void become(Activity activity) const;

    /// It does not try again what has failed until `retryPause` from now.
    void putOffRetry() const;

    // These give no command that would change nothing.
    void order(OrderKind kind, Entity target, std::uint8_t mode = 0) const;
    void walkTo(Vec2 point) const;
    void stand() const;
    void standFacing(Vec2 point) const;
    void takeStance(Stance stance) const;
};

}  // namespace cinderpath
