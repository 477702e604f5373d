/// Unlocking, opening and shutting doors, pulling levers, and talking.
#pragma once

#include <span>

#include "content/catalog.h"
#include "core/channel.h"
#include "interaction/fixtures.h"
#include "physics/space.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

struct Interactions {
    const Catalog& catalog;
    const World& world;
    const Space& space;
    Fixtures& fixtures;
    Writer<Interacted> interactions;
    Writer<Unlocked> unlocks;
    Writer<DoorMoved> doorMoves;
    Writer<ActionFailed> failures;

    void run(Reader<InteractionRequested> requests) const;

    /// Pulls each switch that has been hit, unless it is resting or a door cannot shut.
    void pullSwitches(Reader<Damaged> hits, Writer<Switched> switches) const;

    /// Locked or not.
    void open(std::span<const Entity> doors) const;

private:
    /// These give the reason for a refusal, or `Reason::None` once the thing is done.
    Reason operate(Entity target, Entity actor) const;
    Reason tryDoor(Entity door, Entity actor) const;
    Reason moveDoors(std::span<const Entity> doors, bool isToOpen) const;

    bool isDoorwayOccupied(Entity door) const;
};

}  // namespace cinderpath
