#include "movement/vehicles/handling.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <vector>

#include "movement/vehicles/ramming.h"

namespace cinderpath {
namespace {

/// The reach of a charge: an overlap that no two bodies come to, in tiles.
constexpr double chargeOverlap = 0.1;

/// It plans on this share of what its brakes and its turning can do, so that it never runs wide.
constexpr double caution = 0.8;

/// Shares of its top speed: into the sharpest corner, and backward.
constexpr double cornerShare = 0.35;
constexpr double reverseShare = 0.6;

/// However little is left, it brakes as if for this far, in tiles. Or it would never get there.
constexpr double leastRoll = 0.02;

/// The cosine of the angle beyond which it is turning rather than getting on.
constexpr double underWay = 0.9;

/// A rate of 0 means at once.
double perTick(double rate) {
    return rate > 0 ? rate * secondsPerTick : std::numeric_limits<double>::infinity();
}

void turn(Ride& ride, Vec2 wanted, const MountPart& mount) {
    const double angle = turnBetween(ride.heading, wanted);
    const double most = perTick(mount.turnRate);
    ride.heading = std::abs(angle) <= most
                       ? wanted
                       : directionOf(rotated(ride.heading, std::copysign(most, angle)));
}

void changeSpeed(Ride& ride, double wanted, const MountPart& mount) {
    const bool isSlowing = ride.speed * (wanted - ride.speed) < 0;
    const double most = perTick(isSlowing ? mount.braking : mount.acceleration);
    ride.speed += std::clamp(wanted - ride.speed, -most, most);
}

/// One rider's driving in one tick.
struct Driver {
    Entity rider;
    Ride& ride;
    Walker& walker;
    const Catalog& catalog;
    const World& world;
    const MountPart& mount;
    double topSpeed = 0;

    bool isCharging() const { return walker.destination.reach.range == -chargeOverlap; }
    Vec2 at() const { return world.positionOf(rider); }

    void steer(Vec2 direction) const {
        const Vec2 wanted = directionOf(walker.velocity, directionOf(direction, ride.heading));
        turn(ride, wanted, mount);
        const double throttle = std::min(1.0, length(direction));
        changeSpeed(ride, topSpeed * throttle * std::max(0.0, dot(ride.heading, wanted)), mount);
    }

    void followPath() const {
        const Vec2 toWaypoint = walker.path.waypoints.front() - at();
        const Vec2 straight = directionOf(toWaypoint, ride.heading);
        const Vec2 wanted = ploughsOn() ? straight : directionOf(walker.velocity, straight);
        turn(ride, wanted, mount);

        const double alignment = dot(ride.heading, wanted);
        if (alignment < underWay) {
            walker.progress.clearStall();
        }
        changeSpeed(
            ride,
            std::min({topSpeed * std::max(0.0, alignment),
                      speedToTurnOnto(wanted * length(toWaypoint)), speedForPath(straight)}),
            mount);

        if (walker.path.waypoints.size() == 1 && alignment >= underWay && stopsAtEnd()) {
            ride.speed = std::min(ride.speed, length(toWaypoint) / secondsPerTick);
        }
    }

    /// It steps round a body only if running into that would do no good.
    bool ploughsOn() const {
        const Entity other = walker.avoided;
        if (!world.isPresent(other) || !canRam(rider, other, catalog, world)) {
            return false;
        }
        const Kind& kind = catalog[world.kindOf(other)];
        return !kind.isMount() && (!kind.prop || kind.prop->isBreakable) &&
               std::ranges::count(ride.touching, other) == 0;
    }

    /// Any faster and the point would be inside its turning circle, which is how vehicles orbit.
    double speedToTurnOnto(Vec2 offset) const {
        const double aside = std::abs(cross(ride.heading, offset));
        return mount.turnRate == 0 || aside == 0
                   ? topSpeed
                   : caution * mount.turnRate * dot(offset, offset) / (2 * aside);
    }

    /// The fastest from which it can slow to `later` within that far.
    double speedToSlow(double later, double within) const {
        return mount.braking == 0 ? topSpeed
                                  : std::sqrt(later * later + 2 * caution * mount.braking *
                                                                  std::max(within, leastRoll));
    }

    bool stopsAtEnd() const {
        return !isCharging() && !walker.passesEndInStride(catalog.rules.arrivalTolerance);
    }

    /// For the corners ahead, and the end.
    double speedForPath(Vec2 course) const {
        const std::vector<Vec2>& waypoints = walker.path.waypoints;
        double speed = topSpeed;
        double far = distance(at(), waypoints.front());
        for (std::size_t next = 1; next < waypoints.size(); ++next) {
            const Vec2 leg = waypoints[next] - waypoints[next - 1];
            const double share = std::max(cornerShare, dot(course, directionOf(leg)));
            speed = std::min(speed, speedToSlow(topSpeed * share, far));
            far += length(leg);
        }

        const Destination& destination = walker.destination;
        if (walker.path.kind == PathKind::Direct) {
            far -= destination.reach.range + world.footprints.at(rider).radius +
                   destination.footprintIn(world).radius;
        }
        return stopsAtEnd() ? std::min(speed, speedToSlow(0, far)) : speed;
    }

    bool needsRunUp() const {
        const Entity target = walker.destination.target;
        return std::ranges::count(ride.touching, target) > 0 &&
               world.pawns.at(target).push == Vec2{} &&
               closingSpeedOn(target, rider, world) < mount.ramSpeed;
    }

    /// Keeps its nose to the target. False if it has found no room for a run-up.
    bool backOff() const {
        const Footprint& target = world.footprints.at(walker.destination.target);
        const Vec2 wanted = directionOf(target.at - at(), ride.heading);
        turn(ride, wanted, mount);
        walker.progress.clearStall();

        if (dot(ride.heading, wanted) < underWay) {
            changeSpeed(ride, 0, mount);
            ride.chargesAt = world.now + mount.runUp;
        } else if (world.now < ride.chargesAt) {
            changeSpeed(ride, -topSpeed * reverseShare, mount);
        } else {
            ride.chargesAt.reset();
            const double gap = gapBetween(world.footprints.at(rider), target);
            const bool isLongEnough =
                mount.acceleration == 0 ||
                2 * mount.acceleration * gap >= mount.ramSpeed * mount.ramSpeed;
            return isLongEnough &&
                   std::ranges::count(ride.touching, walker.destination.target) == 0;
        }
        return true;
    }

    void drive(Writer<ActionFailed> failures) const {
        if (!isCharging()) {
            ride.chargesAt.reset();
        } else if (!ride.chargesAt && needsRunUp()) {
            ride.chargesAt = world.now + mount.runUp;
        }

        if (const std::optional<Vec2>& direction = walker.destination.direction) {
            steer(*direction);
        } else if (ride.chargesAt) {
            if (!backOff()) {
                failures.publish({rider, OrderResult::Blocked});
            }
        } else if (!walker.path.waypoints.empty()) {
            followPath();
        } else {
            changeSpeed(ride, 0, mount);
        }
    }
};

}  // namespace

void driveVehicles(const Catalog& catalog, World& world, Walkers& walkers,
                   Writer<ActionFailed> failures) {
    for (auto& [rider, ride] : world.rides) {
        const PawnPart& vehicle = catalog[world.kindOf(ride.vehicle)].pawn.value();
        const MountPart& mount = vehicle.mount.value();
        const Pawn& pawn = world.pawns.at(rider);

        Walker* walker = walkers.find(rider);
        if (walker == nullptr || pawn.isHeld) {
            ride.chargesAt.reset();
            changeSpeed(ride, 0, mount);
        } else {
            Driver{rider, ride, *walker, catalog, world, mount, vehicle.speed * pawn.pace}.drive(
                failures);
        }
    }
}

bool bringToBear(Entity pawn, Vec2 point, const Catalog& catalog, World& world) {
    Ride* ride = world.rides.find(pawn);
    if (ride == nullptr) {
        return true;
    }

    const Vec2 wanted = directionOf(point - world.positionOf(pawn), ride->heading);
    turn(*ride, wanted, catalog[world.kindOf(ride->vehicle)].pawn->mount.value());
    return ride->heading == wanted;
}

bool isRooted(Entity pawn, const Catalog& catalog, const World& world) {
    return world.rides.contains(pawn) && catalog[world.bodyKindOf(pawn)].pawn->speed == 0;
}

bool attacksByRamming(Entity pawn, const Catalog& catalog, const World& world) {
    return world.rides.contains(pawn) && !world.pawns.at(pawn).weapon &&
           catalog[world.bodyKindOf(pawn)].pawn->mount->ramDamage > 0;
}

Destination chargeAt(Entity target) {
    return {.target = target, .reach = {.range = -chargeOverlap}};
}

}  // namespace cinderpath
