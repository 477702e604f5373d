#include "combat/shots/contact.h"

#include <algorithm>

#include "combat/shots/shooting_down.h"
#include "core/disc_sweep.h"

namespace cinderpath {
namespace {

bool canHeal(const Projectile& shot, Entity body, const World& world) {
    return body != shot.shooter && world.isPresent(body) &&
           world.pawns.at(body).team == shot.team &&
           world.healths.at(body).current < world.healths.at(body).full;
}

bool canTouch(const Projectile& shot, Entity body, const Battlefield& field) {
    if (field.modeOf(shot).heals > 0) {
        return canHeal(shot, body, field.world);
    }
    return field.isHostile(body, shot.team) && !field.isEvading(body) &&
           std::ranges::count(shot.pierced, body) == 0;
}

/// A shot that is wider than its shooter may set off with its side through a thin wall.
bool isWalledOff(const Projectile& shot, Vec2 at, Entity body, const Battlefield& field) {
    const FireMode& mode = field.modeOf(shot);
    const Footprint& victim = field.world.footprints.at(body);
    const double gap = distance(at, victim.at) - victim.radius - wallClearance;
    if (mode.radius == 0 || gap <= 0) {
        return false;
    }

    const Vec2 skin = at + directionOf(victim.at - at) * gap;
    return (mode.isLob() ? field.space.sweepTallWalls(at, skin, 0)
                         : field.space.sweepWalls(at, skin, 0))
        .has_value();
}

/// The map's edge stops walkers like a wall, but a shot that meets it has left the map.
bool isMapEdge(const Hit& wall, double shotRadius, const Box& bounds) {
    constexpr double rounding = 1e-3;
    return !wall.entity && !bounds.grown(-rounding).contains(wall.at - wall.normal * shotRadius);
}

std::optional<Contact> firstWall(const Projectile& shot, double length, const Battlefield& field) {
    const FireMode& mode = field.modeOf(shot);
    const std::optional<Hit> wall =
        field.sweepWallsFor(mode, shot.at, shot.at + shot.direction * length);
    if (!wall) {
        return std::nullopt;
    }
    return Contact{.with = isMapEdge(*wall, mode.radius, field.bounds) ? Contact::With::MapEdge
                                                                       : Contact::With::Wall,
                   .distance = std::max(0.0, distance(shot.at, wall->at) - wallClearance),
                   .normal = wall->normal};
}

std::optional<Contact> firstBodyOrWall(const Projectile& shot, double length,
                                       const Battlefield& field) {
    const std::optional<Contact> wall = firstWall(shot, length, field);
    const Vec2 end = shot.at + shot.direction * (wall ? wall->distance : length);
    for (const Hit& body : field.space.sweepBodies(shot.at, end, field.modeOf(shot).radius)) {
        if (canTouch(shot, body.entity, field) && !isWalledOff(shot, body.at, body.entity, field)) {
            return Contact{.with = Contact::With::Body,
                           .distance = distance(shot.at, body.at),
                           .normal = body.normal,
                           .body = body.entity};
        }
    }
    return wall;
}

}  // namespace

std::optional<Contact> firstContactInFlight(const Projectile& shot, double distance, bool isHigh,
                                            const Battlefield& field) {
    if (isHigh) {
        return firstWall(shot, distance, field);
    }

    for (const Entity body : field.space.bodiesNear(shot.at, field.modeOf(shot).radius)) {
        if (canTouch(shot, body, field) && !isWalledOff(shot, shot.at, body, field)) {
            return Contact{
                .with = Contact::With::Body,
                .normal = directionOf(shot.at - field.world.positionOf(body), -shot.direction),
                .body = body};
        }
    }
    return firstBodyOrWall(shot, distance, field);
}

std::optional<Contact> firstContactAtOnce(const Projectile& shot, double distance,
                                          const Battlefield& field) {
    std::optional<Contact> first = firstBodyOrWall(shot, distance, field);
    for (Projectile& other : field.combat.projectiles) {
        // Most are another's arrows, which nothing hits.
        if ((other.health <= 0 && other.shooter != shot.shooter) || !canHit(shot, other, field)) {
            continue;
        }

        const double length = first ? first->distance : distance;
        const double radii = field.modeOf(shot).radius + field.modeOf(other).radius;
        if (const auto share =
                shareBeforeDisc(shot.at - other.at, shot.direction * length, radii)) {
            const Vec2 at = shot.at + shot.direction * (length * *share);
            first = Contact{.with = Contact::With::Shot,
                            .distance = length * *share,
                            .normal = directionOf(at - other.at, -shot.direction),
                            .shot = &other};
        }
    }
    return first;
}

}  // namespace cinderpath
