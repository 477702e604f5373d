/// What each pawn's stance and the ground under it make of its body, and the breath of divers.
#pragma once

#include "content/catalog.h"
#include "core/channel.h"
#include "physics/space.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

/// For a pawn that is neither in the air nor riding. `breath` is null for one that has none.
Posture postureOn(GroundClass ground, Stance stance, WaysOfMoving ways, const Breath* breath);

struct Postures {
    const Catalog& catalog;
    World& world;
    const Space& space;
    Writer<PostureChanged> changes;
    Writer<Fell> falls;

    /// It counts from this tick's step. It does nothing to what takes no orders.
    void takeStance(Entity entity, Stance stance) const;

    /// After the bodies have moved.
    void run() const;

    /// Gives the pawn the posture that the ground asks for, whatever it had. Over a pit, it falls.
    void settle(Entity entity) const;

    void set(Entity entity, Posture posture) const;

private:
    void breathe() const;
};

}  // namespace cinderpath
