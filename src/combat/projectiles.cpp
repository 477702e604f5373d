#include "combat/projectiles.h"

#include <algorithm>
#include <utility>

#include "combat/blast.h"

namespace cinderpath {
namespace {

/// A shot that bounces is lifted this far off the wall, so that it does not hit it again.
constexpr double bounceLift = 1e-6;

/// Less of a lifespan than this is rounding, in seconds.
constexpr double spentLifespan = 1e-9;

/// One projectile's tick.
struct Flight {
    Projectile& shot;
    const FireMode& mode;
    const Battlefield& field;
    Writer<Bounced> bounces;

    /// False once the projectile has ended.
    bool fly() const {
        const double seconds = std::min(secondsPerTick, shot.secondsLeft);
        shot.secondsLeft -= seconds;
        shot.previous = shot.at + shot.direction * shot.headStart;

        double distanceLeft = mode.speed * seconds + std::exchange(shot.headStart, 0);
        while (distanceLeft > 0) {
            const Vec2 wanted = shot.at + shot.direction * distanceLeft;
            const std::optional<Hit> wall = field.space.sweepWalls(shot.at, wanted, mode.radius);
            if (!passBodies(wall ? wall->at : wanted) || (wall && !bounceOff(*wall))) {
                return false;
            }
            distanceLeft *= wall ? 1 - wall->fraction : 0;
        }

        if (shot.secondsLeft <= spentLifespan) {
            detonate(DetonationResult::Air);
            return false;
        }
        return true;
    }

    /// Moves to `end`, unless a body on the way stops it.
    bool passBodies(Vec2 end) const {
        for (const Hit& body : field.space.sweepBodies(shot.at, end, mode.radius)) {
            const bool isFriend = field.world.pawns.at(body.entity).team == shot.team;
            if (isFriend || std::ranges::count(shot.pierced, body.entity) > 0) {
                continue;
            }

            field.strike(body.entity, shot.shooter, mode, shot.direction);
            if (shot.pierceLeft == 0) {
                shot.at = body.at;
                detonate(DetonationResult::Entity, body.entity);
                return false;
            }
            --shot.pierceLeft;
            shot.pierced.push_back(body.entity);
        }

        shot.at = end;
        return true;
    }

    bool bounceOff(const Hit& wall) const {
        const bool hasLeftMap = field.isMapEdge(wall, mode.radius);
        shot.at += wall.normal * bounceLift;
        if (hasLeftMap || shot.bouncesLeft == 0) {
            detonate(hasLeftMap ? DetonationResult::Air : DetonationResult::Wall);
            return false;
        }

        --shot.bouncesLeft;
        shot.direction -= wall.normal * (2 * dot(shot.direction, wall.normal));
        shot.runStart = shot.at;
        shot.pierced.clear();
        bounces.publish({.entity = shot.shooter, .at = shot.at});
        return true;
    }

    void detonate(DetonationResult result, Entity target = {}) const {
        const Detonated end{.entity = shot.shooter,
                            .mode = shot.mode,
                            .from = shot.runStart,
                            .at = shot.at,
                            .result = result,
                            .target = target};
        field.detonations.publish(end);
        applyBlast(end, shot.team, field);
    }
};

}  // namespace

Projectile launchProjectile(const Fired& shot, const FireMode& mode, const World& world) {
    const Vec2 shooterCentre = world.positionOf(shot.entity);
    return {.shooter = shot.entity,
            .team = world.pawns.at(shot.entity).team,
            .mode = shot.mode,
            .at = shooterCentre,
            .direction = shot.direction,
            .runStart = shot.muzzle,
            .headStart = distance(shooterCentre, shot.muzzle),
            .secondsLeft = mode.lifespan,
            .bouncesLeft = mode.bounces,
            .pierceLeft = mode.pierce};
}

void sweepProjectiles(const Battlefield& field, std::vector<Projectile>& projectiles,
                      Writer<Bounced> bounces) {
    std::vector<Projectile> flying;
    flying.reserve(projectiles.size());
    for (Projectile& shot : projectiles) {
        if (Flight{shot, fireModeOf(field.catalog, shot.mode), field, bounces}.fly()) {
            flying.push_back(std::move(shot));
        }
    }
    projectiles = std::move(flying);
}

}  // namespace cinderpath
