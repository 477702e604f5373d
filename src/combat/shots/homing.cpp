#include "combat/shots/homing.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "combat/shots/contact.h"
#include "combat/shots/detonation.h"

namespace cinderpath {
namespace {

bool isInTheClear(Vec2 from, Entity quarry, const FireMode& mode, const Battlefield& field) {
    return isInReach(
        field.space, {.at = from}, field.world.footprints.at(quarry),
        {.range = std::numeric_limits<double>::infinity(), .isOverLowCover = mode.isLob()});
}

void keepLock(Projectile& shot, const Battlefield& field, Writer<LockWarned> warnings,
              Writer<LockBroken> breaks) {
    if (!isInTheClear(shot.at, shot.quarry, field.modeOf(shot), field)) {
        breaks.publish({shot.quarry, shot.shooter, shot.id});
        shot.quarry = {};
    } else if (field.world.now >= shot.warnsAt) {
        warnings.publish({shot.quarry, shot.shooter, shot.id});
        shot.warnsAt = field.world.now + field.catalog.rules.lockWarningInterval;
    }
}

void turnToward(Projectile& shot, Vec2 point, double turnRate) {
    const Vec2 wanted = point - shot.at;
    const double most = turnRate * (secondsPerTick - shot.delay);
    const double angle = turnBetween(shot.direction, wanted);
    shot.direction = directionOf(rotated(shot.direction, std::clamp(angle, -most, most)));
    shot.runStart = shot.at;
}

void turn(Projectile& shot, const Battlefield& field) {
    const Homing& homing = field.modeOf(shot).homing;
    if (shot.isGuided && shot.steeredTo) {
        turnToward(shot, *shot.steeredTo, homing.turnRate);
    } else if (shot.quarry) {
        const bool isVehicle = field.catalog[field.world.bodyKindOf(shot.quarry)].pawn->isVehicle;
        turnToward(shot, field.world.positionOf(shot.quarry),
                   isVehicle ? homing.vehicleTurnRate : homing.turnRate);
    }
}

}  // namespace

Entity quarryFor(Entity shooter, const Blow& blow, const Battlefield& field) {
    const World& world = field.world;
    const FireMode& mode = fireModeOf(field.catalog, blow.mode);
    if (mode.homing.turnRate > 0 && world.isPresent(blow.target)) {
        return blow.target;
    }
    if (!mode.homing.seeks()) {
        return {};
    }

    const Footprint& from = world.footprints.at(shooter);
    Entity nearest;
    std::pair best{true, std::numeric_limits<double>::infinity()};
    for (const Entity other : field.space.bodiesNear(from.at, from.radius + mode.range)) {
        const Vec2 at = world.positionOf(other);
        const Kind& kind = field.kindOf(other);
        const bool isQuarry = field.isHostile(other, world.pawns.at(shooter).team) && !kind.item &&
                              !kind.isMount() && (!kind.prop || kind.isPracticeTarget());

        // What is there to practise on comes after any enemy.
        const std::pair rank{kind.prop.has_value(), distance(at, blow.aim)};
        if (isQuarry && rank < best && dot(at - from.at, blow.aim - from.at) >= 0 &&
            isInTheClear(from.at, other, mode, field)) {
            nearest = other;
            best = rank;
        }
    }
    return nearest;
}

void steerShots(Reader<SteeringRequested> requests, const Battlefield& field) {
    for (const auto& [pilot, point] : requests) {
        for (Projectile& shot : field.combat.projectiles) {
            if (!shot.isGuided || shot.shooter != pilot || !field.world.isPresent(pilot)) {
                continue;
            }

            shot.steeredTo = point;
            if (!point) {
                detonate(shot, {.cause = DetonationCause::Command}, field);
            }
        }
    }
}

void turnShots(const Battlefield& field, Writer<LockWarned> warnings, Writer<LockBroken> breaks) {
    for (Projectile& shot : field.combat.projectiles) {
        if (!field.world.isPresent(shot.quarry)) {
            shot.quarry = {};
        }
        if (!isFlying(shot)) {
            continue;
        }

        if (shot.quarry && field.modeOf(shot).homing.seeks()) {
            keepLock(shot, field, warnings, breaks);
        }
        turn(shot, field);
    }
}

}  // namespace cinderpath
