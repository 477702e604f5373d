#include "ui/input/aiming.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// How far outside a shot the pointer still means it, in tiles. It is small and it moves.
constexpr double shotLeeway = 0.45;

/// The hero's own orb gets this much more, since a click that missed would walk into its blast.
constexpr double comboLeeway = 0.7;

/// A swing is meant for a shot that is no further than this beyond its range, in tiles.
constexpr double swingAhead = 2;

bool canHit(const Projectile& shot, const FireMode& mode, const Scene& scene) {
    const World& world = scene.world();
    if (scene.simulation.state().space.sweepWalls(world.positionOf(scene.hero()), shot.at, 0)) {
        return false;
    }
    if (shot.shooter == scene.hero()) {
        return mode.delivery == Delivery::Hitscan &&
               fireModeOf(scene.simulation.catalog(), shot.mode).fragility.combo;
    }

    const bool isTooFar =
        mode.delivery == Delivery::Melee &&
        distance(shot.at, world.positionOf(scene.hero())) > mode.range + swingAhead;
    return shot.health > 0 && shot.team != world.pawns.at(scene.hero()).team && !mode.isLob() &&
           !isTooFar;
}

/// Of the shots that the mode can hit, the one whose cost is least and below `limit`.
template <typename Cost>
const Projectile* cheapestShot(const FireMode& mode, double limit, const Scene& scene,
                               Cost costOf) {
    const Projectile* cheapest = nullptr;
    for (const Projectile& shot : scene.simulation.state().combat.projectiles) {
        if (canHit(shot, mode, scene) && costOf(shot) < limit) {
            cheapest = &shot;
            limit = costOf(shot);
        }
    }
    return cheapest;
}

double secondsToRelease(const FireMode& mode, const Scene& scene) {
    const State& state = scene.simulation.state();
    const Attacker* attacker = state.combat.attackers.find(scene.hero());
    const auto next = static_cast<double>(state.world.now + 1);
    const double wait = attacker == nullptr ? 0 : std::max(0.0, attacker->readyAt - next);
    return wait * secondsPerTick + toSeconds(mode.windup);
}

}  // namespace

const Projectile* shotUnder(Vec2 pixel, const FireMode& mode, const Scene& scene) {
    const Vec2 point = scene.camera.toWorld(pixel);
    return cheapestShot(mode, shotLeeway, scene, [&](const Projectile& shot) {
        return std::min(distance(point, scene.pictureOf(shot)), distance(point, shot.at)) -
               fireModeOf(scene.simulation.catalog(), shot.mode).radius -
               (shot.shooter == scene.hero() ? comboLeeway : 0);
    });
}

const Projectile* shotToward(Vec2 bearing, double halfAngle, const FireMode& mode,
                             const Scene& scene) {
    const Vec2 hero = scene.world().positionOf(scene.hero());
    const double limit = mode.range + (mode.delivery == Delivery::Melee ? swingAhead : 0);
    return cheapestShot(mode, limit, scene, [&](const Projectile& shot) {
        const bool isAhead =
            dot(directionOf(shot.at - hero, bearing), bearing) >= std::cos(halfAngle);
        return isAhead ? distance(hero, shot.at) : limit;
    });
}

Vec2 meetingWith(const Projectile& shot, const FireMode& mode, const Scene& scene) {
    if (shot.lodging) {
        return shot.at;
    }

    const FireMode& flight = fireModeOf(scene.simulation.catalog(), shot.mode);
    const Vec2 hero = scene.world().positionOf(scene.hero());
    const auto placeAfter = [&](double seconds) {
        double run = flight.distanceAfter(shot.age + seconds) - flight.distanceAfter(shot.age);

        // One that comes at the hero must be met in front, and not where it would have passed by.
        if (const double toHero = dot(hero - shot.at, shot.direction); toHero > 0) {
            run = std::min(run, toHero * 0.6);
        }
        return shot.at + shot.direction * run;
    };

    constexpr int refinements = 6;
    const double release = secondsToRelease(mode, scene);
    Vec2 meeting = placeAfter(release);
    for (int round = 0; mode.delivery == Delivery::Projectile && round < refinements; ++round) {
        meeting = placeAfter(release +
                             std::min(mode.secondsToFly(distance(hero, meeting)), mode.lifespan));
    }
    return meeting;
}

Vec2 aimThrough(Vec2 pixel, const FireMode& mode, const Scene& scene) {
    const bool isFlat = mode.delivery != Delivery::Melee && !mode.isLob();
    return scene.camera.toWorld(pixel) -
           scene.riseOf(isFlat ? scene.simulation.catalog().rules.shotHeight : 0);
}

}  // namespace cinderpath
