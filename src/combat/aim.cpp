#include "combat/aim.h"

#include <algorithm>

#include "combat/shots/contact.h"
#include "combat/skills.h"

namespace cinderpath {
namespace {

/// A shot that reaches this near the point that it converges on has got there, in tiles.
constexpr double convergenceTolerance = 1e-3;

struct TargetCourse {
    Vec2 start;
    Vec2 velocity;
};

/// A knock-back soon wears off, so it counts as the slide that is left of it and not as a speed.
TargetCourse courseOf(Entity target, const Battlefield& field) {
    const Pawn& pawn = field.world.pawns.at(target);
    const double friction = field.catalog.rules.pushFriction;
    const double push = length(pawn.push);
    const Vec2 way = directionOf(pawn.push);
    return {.start = field.world.positionOf(target) + way * (push * push / (2 * friction)),
            .velocity = pawn.velocity - way * std::min(push + friction * secondsPerTick,
                                                       std::max(0.0, dot(pawn.velocity, way)))};
}

/// Swings and healing shots need no skill, and a pawn with no mind is exact.
Prowess prowessOf(Entity shooter, const FireMode& mode, const Battlefield& field) {
    const std::optional<Mind>& mind = field.kindOf(shooter).pawn->mind;
    const bool needsSkill = mind && mode.delivery != Delivery::Melee && mode.heals == 0;
    const double moreSkill = field.world.statOf(shooter, Stat::MindSkill);
    return needsSkill ? field.catalog.rules.skill.prowessOf(*mind, moreSkill) : Prowess{};
}

/// Where to aim so that a shot meets a target that keeps its course, if that line is clear. It
/// allows for `share` of the motion.
Vec2 leadTarget(const Footprint& shooter, const Blow& blow, const FireMode& mode, double share,
                const Battlefield& field) {
    const auto [start, trueVelocity] = courseOf(blow.target, field);
    const Vec2 velocity = trueVelocity * share;
    if (length(velocity) >= mode.topSpeed) {
        return blow.aim;
    }

    constexpr int refinements = 16;
    Vec2 meeting = blow.aim;
    for (int round = 0; round < refinements; ++round) {
        const double flight = distance(shooter.at, meeting) - muzzleOffsetOf(shooter.radius);
        const double seconds = std::min(mode.secondsToFly(std::max(0.0, flight)), mode.lifespan);
        meeting = start + velocity * seconds;
    }
    return field.sweepWallsFor(mode, shooter.at, meeting) ? blow.aim : meeting;
}

Vec2 pulledBack(Vec2 centre, Vec2 muzzle, const FireMode& mode, const Battlefield& field) {
    const std::optional<Hit> wall = field.sweepWallsFor(mode, centre, muzzle);
    if (!wall) {
        return muzzle;
    }
    const double room = std::max(0.0, distance(centre, wall->at) - wallClearance);
    return centre + directionOf(muzzle - centre) * room;
}

/// The first wall or enemy on the aim line, or else its end.
Vec2 firstOnLine(Vec2 from, Vec2 end, TeamId team, const FireMode& mode, const Battlefield& field) {
    if (const std::optional<Hit> wall = field.sweepWallsFor(mode, from, end)) {
        end = wall->at;
    }
    for (const Hit& body : field.space.sweepBodies(from, end, 0)) {
        if (field.isHostile(body.entity, team)) {
            return body.at;
        }
    }
    return end;
}

/// From a muzzle off the aim line to `focus`. The shot keeps to the line if the focus is not ahead
/// of that muzzle, or is hidden from it: an archer must not shoot a corner for ever.
Aim converged(const Aim& onLine, Vec2 offset, Vec2 focus, Entity target, const FireMode& mode,
              const Battlefield& field) {
    const Vec2 wanted =
        onLine.origin + onLine.direction * offset.x + rightOf(onLine.direction) * offset.y;
    const Vec2 muzzle = pulledBack(onLine.origin, wanted, mode, field);
    const std::optional<Hit> wall = field.sweepWallsFor(mode, muzzle, focus);
    if (dot(focus - muzzle, onLine.direction) <= std::abs(offset.y) ||
        (wall && distance(wall->at, focus) > convergenceTolerance) ||
        (target && field.space.meetsFixedBody(muzzle, focus, mode.radius, target))) {
        return onLine;
    }

    // It makes up any longer way, since its range was counted along the aim line.
    const double extra = distance(muzzle, focus) - distance(onLine.origin, focus);
    return {.origin = muzzle,
            .headStart = std::max(0.0, onLine.headStart + extra),
            .muzzle = muzzle,
            .direction = directionOf(focus - muzzle),
            .length = onLine.length + extra};
}

}  // namespace

Aim takeAim(Entity shooter, const Blow& blow, const Battlefield& field) {
    const FireMode& mode = fireModeOf(field.catalog, blow.mode);
    const Footprint& body = field.world.footprints.at(shooter);
    const Pawn& pawn = field.world.pawns.at(shooter);
    const bool leads = mode.delivery == Delivery::Projectile && mode.homing.turnRate == 0 &&
                       field.world.isPresent(blow.target);
    const double share = prowessOf(shooter, mode, field).lead;
    const Vec2 point = leads ? leadTarget(body, blow, mode, share, field) : blow.aim;

    // A shot at a target gets the grace distance, since the target moves during the wind-up.
    Aim aim{
        .origin = body.at,
        .headStart = muzzleOffsetOf(body.radius),
        .direction = directionOf(point - body.at, pawn.facing),
        .length = body.radius + mode.range + (blow.target ? field.catalog.rules.graceDistance : 0)};
    if (const double away = distance(body.at, point); mode.isLob()) {
        aim.length = blow.target ? away : std::min(away, aim.length);
        aim.headStart = std::min(aim.headStart, aim.length);
    }
    aim.muzzle = pulledBack(body.at, body.at + aim.direction * aim.headStart, mode, field);

    // No hand holds a skill, so it keeps to the aim line even beyond the first body there.
    const std::optional<Vec2>& offset = field.catalog[field.world.bodyKindOf(shooter)].pawn->muzzle;
    if (!offset || mode.delivery == Delivery::Melee ||
        skillThatIs(blow.mode, shooter, field.world) != nullptr) {
        return aim;
    }

    // A target that is led is not on the line yet, and a lob passes over what is.
    const Vec2 end = leads ? point : body.at + aim.direction * aim.length;
    const Vec2 focus = mode.isLob() ? end : firstOnLine(body.at, end, pawn.team, mode, field);
    return converged(aim, *offset, focus, blow.target, mode, field);
}

Aim withError(Aim aim, Entity shooter, const Blow& blow, const Battlefield& field, Rng& rng) {
    const double error = prowessOf(shooter, fireModeOf(field.catalog, blow.mode), field).aimError;
    if (error > 0) {
        // The sum of two draws makes a near miss likelier than a wild one.
        const double first = rng.between(-0.5, 0.5);
        const double second = rng.between(-0.5, 0.5);
        aim.direction = rotated(aim.direction, error * (first + second));
    }
    return aim;
}

}  // namespace cinderpath
