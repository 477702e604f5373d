/// Getting on and off vehicles. The rider has the one body that the two share.
#pragma once

#include "content/catalog.h"
#include "core/channel.h"
#include "movement/leaps/falling.h"
#include "movement/paths/navigation.h"
#include "movement/postures.h"
#include "physics/space.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

struct Riding {
    const Catalog& catalog;
    World& world;
    Space& space;
    Navigation& navigation;
    Postures postures;
    Falling falling;
    Writer<Dismounted> dismounts;

    /// Takes the requests that are about vehicles.
    void mount(Reader<InteractionRequested> requests, Writer<Interacted> interactions,
               Writer<Mounted> mounts, Writer<ActionFailed> failures) const;

    /// Onto free ground beside the vehicle. It does nothing to a pawn on foot.
    void dismount(Entity rider, Writer<DismountRefused> refusals) const;

    /// Where the two are, for when the rider is about to go.
    void part(Entity rider) const;

    /// For when the vehicle is about to go. Over a pit the rider falls, and from other ground that
    /// it cannot cross it is put back.
    void throwOff(Entity rider) const;

    /// Parts each pair of which one has died or gone, and interrupts a rider that is thrown off.
    void partLapsed(Writer<ActionFailed> failures) const;

private:
    Reason objectionToMounting(Entity actor, Entity vehicle) const;
    void getOn(Entity rider, Entity vehicle) const;
    void getOff(Entity rider, Vec2 at) const;
    void embody(Entity pawn, Vec2 at) const;
};

/// Puts each vehicle under its rider, and hands the rider the pushes that the vehicle has taken.
void carryVehicles(World& world);

}  // namespace cinderpath
