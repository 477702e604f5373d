/// The link of the movement chain that drives the bodies and steps the physics.
#pragma once

#include "content/catalog.h"
#include "core/channel.h"
#include "movement/walker.h"
#include "physics/space.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

/// Drives each body by its leap, its push or its walker's velocity, steps the physics, and
/// publishes `Moved` for every body that moved.
struct MobileBody {
    const Catalog& catalog;
    World& world;
    Space& space;
    Writer<Moved> moves;

    /// A velocity in `lunges` takes the place of a walk, and stops wherever a walk would.
    void run(const Walkers& walkers, const Table<Vec2>& lunges) const;

private:
    Drive driveOf(Entity entity, Pawn& pawn, const Walker* walker, const Vec2* lunge) const;
    Drive pushedDrive(Entity entity, Vec2 push, Vec2 walk) const;
    Drive ownDrive(Pawn& pawn, const Walker* walker) const;
};

}  // namespace cinderpath
