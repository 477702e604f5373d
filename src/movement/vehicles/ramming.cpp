#include "movement/vehicles/ramming.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "movement/ground.h"

namespace cinderpath {
namespace {

/// A contact begins within the first of these gaps and ends beyond the second, in tiles.
constexpr double impactGap = 0.02;
constexpr double partedGap = 0.15;

/// Speeds, and shares of a speed, that differ by less than this are the same.
constexpr double speedRounding = 1e-6;

Vec2 bearingOf(Entity other, Entity rider, const World& world) {
    return directionOf(world.positionOf(other) - world.positionOf(rider),
                       world.rides.at(rider).heading);
}

}  // namespace

bool canRam(Entity rider, Entity other, const Catalog& catalog, const World& world) {
    const MountPart& mount = catalog[world.bodyKindOf(rider)].pawn->mount.value();
    return (mount.ramDamage > 0 || mount.ramMomentum > 0) && !world.areAllies(rider, other);
}

double closingSpeedOn(Entity other, Entity rider, const World& world) {
    const Ride& ride = world.rides.at(rider);
    const Vec2 bearing = bearingOf(other, rider, world);
    return ride.speed * dot(ride.heading, bearing) -
           std::max(0.0, dot(world.pawns.at(other).velocity, bearing));
}

void Ramming::run(const Walkers& walkers) const {
    for (auto& [rider, ride] : world.rides) {
        meetWall(rider, ride);

        // What was rammed gives way only in the next tick.
        if (!meetBodies(rider, ride)) {
            loseSpeedIfHeldUp(rider, ride);
        }

        const Walker* walker = walkers.find(rider);
        if (walker != nullptr && walker->hasArrived && !walker->destination.isPassedInStride) {
            ride.speed = 0;
        }
    }
}

bool Ramming::meetBodies(Entity rider, Ride& ride) const {
    const Footprint& body = world.footprints.at(rider);
    const std::vector<Entity> near = space.bodiesNear(body.at, body.radius + partedGap);
    std::erase_if(ride.touching,
                  [&near](Entity other) { return other && std::ranges::count(near, other) == 0; });

    bool hasRammed = false;
    for (const Entity other : near) {
        const bool isNew = other != rider && std::ranges::count(ride.touching, other) == 0;
        if (isNew && gapBetween(body, world.footprints.at(other)) <= impactGap &&
            !space.sweepWalls(body.at, world.positionOf(other), 0)) {
            ride.touching.push_back(other);
            hasRammed = ram(rider, other) || hasRammed;
        }
    }
    return hasRammed;
}

bool Ramming::ram(Entity rider, Entity victim) const {
    const PawnPart& vehicle = vehicleOf(rider);
    const MountPart& mount = vehicle.mount.value();
    const double closing = closingSpeedOn(victim, rider, world);
    if (!canRam(rider, victim, catalog, world) || closing <= 0 ||
        closing + speedRounding < mount.ramSpeed) {
        return false;
    }

    const Footprint& body = world.footprints.at(rider);
    const Vec2 bearing = bearingOf(victim, rider, world);
    const double share = closing / vehicle.speed;
    rams.publish({.entity = rider, .target = victim, .at = body.at + bearing * body.radius});
    damage.publish({.entity = victim,
                    .source = rider,
                    .amount = mount.ramDamage * share,
                    .momentum = bearing * (mount.ramMomentum * share),
                    .cause = DamageCause::Ram,
                    .direction = bearing});

    const double victimMass = catalog[world.bodyKindOf(victim)].pawn->mass;
    world.rides.at(rider).speed *= vehicle.mass / (vehicle.mass + victimMass);
    return true;
}

void Ramming::meetWall(Entity rider, Ride& ride) const {
    const Footprint& body = world.footprints.at(rider);
    const double feeler = body.radius * (1 - brushingWidth) + impactGap;
    const std::optional<Hit> wall =
        space.sweepWalls(body.at, body.at + ride.heading * feeler, body.radius * brushingWidth);

    const bool wasTouching = std::erase(ride.touching, Entity{}) > 0;
    if (!wall) {
        return;
    }

    ride.touching.emplace_back();
    const double closing = -ride.speed * dot(ride.heading, wall->normal);
    if (!wasTouching && closing > 0 && closing >= vehicleOf(rider).mount->ramSpeed) {
        rams.publish({.entity = rider, .at = body.at - wall->normal * body.radius});
    }
}

/// By the share of its roll that was stopped, so that it scrapes along a wall and halts at one.
void Ramming::loseSpeedIfHeldUp(Entity rider, Ride& ride) const {
    const Pawn& pawn = world.pawns.at(rider);
    if (ride.speed == 0 || pawn.push != Vec2{}) {
        return;
    }

    const double share = std::max(0.0, dot(pawn.velocity, ride.heading) / ride.speed);
    if (share < 1 - speedRounding) {
        const double most = vehicleOf(rider).speed * share;
        ride.speed = std::clamp(ride.speed, -most, most);
    }
}

const PawnPart& Ramming::vehicleOf(Entity rider) const {
    return catalog[world.bodyKindOf(rider)].pawn.value();
}

}  // namespace cinderpath
