#include "movement/vehicles/riding.h"

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "movement/free_ground.h"
#include "physics/reach.h"

namespace cinderpath {

void Riding::mount(Reader<InteractionRequested> requests, Writer<Interacted> interactions,
                   Writer<Mounted> mounts, Writer<ActionFailed> failures) const {
    for (const auto& [actor, target] : requests) {
        if (!world.isPresent(target) || !catalog[world.kindOf(target)].isMount() ||
            !isInReach(space, world.footprints.at(actor), world.footprints.at(target),
                       {.range = catalog.rules.handReach}, target)) {
            continue;
        }

        if (const Reason refusal = objectionToMounting(actor, target); refusal != Reason::None) {
            failures.publish({actor, OrderResult::Refused, refusal});
        } else {
            getOn(actor, target);
            interactions.publish({.entity = actor, .target = target});
            mounts.publish({.entity = actor, .target = target});
            failures.publish({target, OrderResult::Interrupted});
        }
    }
}

void Riding::dismount(Entity rider, Writer<DismountRefused> refusals) const {
    const Ride* ride = world.rides.find(rider);
    if (ride == nullptr) {
        return;
    }

    // Within reach, so that it can get on again without a step.
    const Kind& kind = catalog[world.kindOf(rider)];
    const GroundSearch search{navigation.meshFor(kind), space, kind.radius, rider};
    if (const std::optional<Vec2> ground = search.freeGroundBy(
            world.footprints.at(rider), rightOf(ride->heading), catalog.rules.handReach)) {
        getOff(rider, *ground);
    } else {
        refusals.publish({rider, ride->vehicle, Reason::NoRoom});
    }
}

void Riding::part(Entity rider) const {
    getOff(rider, world.positionOf(rider));
}

void Riding::throwOff(Entity rider) const {
    part(rider);

    const Vec2 at = world.positionOf(rider);
    const GroundClass ground = space.groundAt(at);
    const Crossings crossings = catalog[world.kindOf(rider)].pawn->ways.crossings();
    if ((ground == GroundClass::Water && !crossings.water) ||
        (ground == GroundClass::Crawlway && !crossings.crawlways) ||
        (space.isOnLowCover(at) && !crossings.lowCover)) {
        falling.putBack(rider);
    } else {
        postures.settle(rider);
    }
}

void Riding::partLapsed(Writer<ActionFailed> failures) const {
    std::vector<Entity> lapsed;
    for (const auto& [rider, ride] : world.rides) {
        if (!world.isPresent(rider) || !world.isPresent(ride.vehicle)) {
            lapsed.push_back(rider);
        }
    }

    for (const Entity rider : lapsed) {
        const Ride& ride = world.rides.at(rider);
        if (world.isPresent(rider)) {
            world.pawns.at(rider).push += ride.heading * ride.speed;
            failures.publish({rider, OrderResult::Interrupted});
            throwOff(rider);
        } else {
            part(rider);
        }
    }
}

/// One that is no wider than its vehicle fits wherever that breaks.
Reason Riding::objectionToMounting(Entity actor, Entity vehicle) const {
    if (world.rides.contains(actor)) {
        return Reason::Riding;
    }
    if (world.riders.contains(vehicle)) {
        return Reason::Occupied;
    }
    if (catalog[world.kindOf(actor)].isMount() || world.isOffItsFeet(vehicle)) {
        return Reason::WrongTarget;
    }
    const bool fits = world.footprints.at(actor).radius <= world.footprints.at(vehicle).radius;
    return fits ? Reason::None : Reason::NoRoom;
}

void Riding::getOn(Entity rider, Entity vehicle) const {
    Pawn& pawn = world.pawns.at(rider);
    const Pawn& mount = world.pawns.at(vehicle);
    world.rides.set(rider, {.vehicle = vehicle,
                            .heading = mount.facing,
                            .ownWeapon = std::exchange(pawn.weapon, mount.weapon)});
    world.riders.set(vehicle, rider);
    pawn.push = {};
    postures.set(rider, Posture::Riding);

    space.remove(vehicle);
    embody(rider, world.positionOf(vehicle));
}

void Riding::getOff(Entity rider, Vec2 at) const {
    const Entity vehicle = world.rides.at(rider).vehicle;
    if (world.isPresent(rider)) {
        world.pawns.at(rider).weapon = world.rides.at(rider).ownWeapon;
        postures.set(rider, Posture::Standing);
    }
    world.rides.erase(rider);
    world.riders.erase(vehicle);

    const Vec2 parkedAt = world.positionOf(rider);
    embody(rider, at);
    embody(vehicle, parkedAt);
    dismounts.publish({.entity = rider, .target = vehicle});
}

/// Gives the pawn the body that it should now have, if it is there to have one.
void Riding::embody(Entity pawn, Vec2 at) const {
    const Kind& kind = catalog[world.bodyKindOf(pawn)];
    Footprint& footprint = world.footprints.set(pawn, {.at = at, .radius = kind.radius});
    if (!world.isPresent(pawn)) {
        space.remove(pawn);
        return;
    }

    Pawn& row = world.pawns.at(pawn);
    space.addBody(pawn, {at, kind.radius, kind.pawn->mass, static_cast<std::uint32_t>(row.team),
                         false, kind.pawn->ways.crossings()});
    footprint.at = space.positionOf(pawn);
    row.velocity = {};
}

void carryVehicles(World& world) {
    for (const auto& [rider, ride] : world.rides) {
        Pawn& pawn = world.pawns.at(rider);
        Pawn& vehicle = world.pawns.at(ride.vehicle);
        world.footprints.at(ride.vehicle).at = world.positionOf(rider);
        vehicle.velocity = pawn.velocity;
        vehicle.facing = pawn.facing = ride.heading;
        pawn.push += std::exchange(vehicle.push, {});
    }
}

}  // namespace cinderpath
