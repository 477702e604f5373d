/// What happens when a vehicle runs into something.
#pragma once

#include "content/catalog.h"
#include "core/channel.h"
#include "movement/walker.h"
#include "physics/space.h"
#include "world/messages.h"

namespace cinderpath {

/// Whether the rider's vehicle would hurt the other pawn by running into it.
bool canRam(Entity rider, Entity other, const Catalog& catalog, const World& world);

/// How fast the rider's vehicle gains on the other pawn, in tiles a second. The other's own
/// approach adds nothing, so nobody is hurt by running into a vehicle that stands.
double closingSpeedOn(Entity other, Entity rider, const World& world);

/// Rams what each vehicle has just come to touch, and slows the vehicles that are held up or have
/// arrived. It follows the physics' step.
struct Ramming {
    const Catalog& catalog;
    World& world;
    const Space& space;
    Writer<Rammed> rams;
    Writer<DamageRequested> damage;

    void run(const Walkers& walkers) const;

private:
    /// These say whether there was a ram.
    bool meetBodies(Entity rider, Ride& ride) const;
    bool ram(Entity rider, Entity victim) const;

    void meetWall(Entity rider, Ride& ride) const;
    void loseSpeedIfHeldUp(Entity rider, Ride& ride) const;
    const PawnPart& vehicleOf(Entity rider) const;
};

}  // namespace cinderpath
