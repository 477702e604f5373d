#include "combat/shots/launch.h"

#include <algorithm>
#include <utility>

#include "combat/might_in_combat.h"
#include "combat/shots/contact.h"
#include "combat/shots/detonation.h"
#include "combat/shots/homing.h"
#include "combat/shots/lob.h"
#include "combat/shots/responses.h"

namespace cinderpath {
namespace {

Vec2 directionOfPellet(int pellet, const Scatter& scatter, Vec2 aim, Rng& rng) {
    double angle = 0;
    if (scatter.fan > wholeTurn - 1e-9) {
        angle = wholeTurn * pellet / scatter.pellets;  // its two ends are one way
    } else if (scatter.pellets > 1) {
        angle = scatter.fan * (pellet / (scatter.pellets - 1.0) - 0.5);
    }
    if (scatter.spread > 0) {
        angle += scatter.spread * rng.between(-0.5, 0.5);
    }
    return angle == 0 ? aim : rotated(aim, angle);
}

Projectile shotOf(Entity shooter, const Blow& blow, const Aim& aim, const Battlefield& field) {
    const FireMode& mode = fireModeOf(field.catalog, blow.mode);
    const Stats& stats = statsOfPawn(shooter, field.world);
    Projectile shot{.shooter = shooter,
                    .team = field.world.pawns.at(shooter).team,
                    .mode = blow.mode,
                    .at = aim.origin,
                    .direction = aim.direction,
                    .height = field.catalog.rules.shotHeight,
                    .runStart = aim.muzzle,
                    .delay = blow.delay,
                    .secondsLeft = mode.lifespan,
                    .bouncesLeft = bouncesOf(mode, stats),
                    .pierceLeft = pierceOf(mode, stats),
                    .quarry = quarryFor(shooter, blow, field),
                    .isGuided = mode.homing.isGuided,
                    .health = mode.fragility.health};
    if (mode.isLob()) {
        throwLob(shot, mode, aim.length - aim.headStart);
    }
    return shot;
}

/// A wide shot begins round its shooter's centre, but must not hit who stands at the shooter's
/// back.
void passThoseBehind(Projectile& shot, const Battlefield& field) {
    for (const Entity body : field.space.bodiesNear(shot.at, field.modeOf(shot).radius)) {
        if (body != shot.shooter &&
            dot(field.world.positionOf(body) - shot.at, shot.direction) < 0) {
            shot.pierced.push_back(body);
        }
    }
}

/// Covers a distance in no time, so other shots are where they stand.
void dash(Projectile& shot, double distanceLeft, const Battlefield& field) {
    while (distanceLeft > 0 && isFlying(shot)) {
        const std::optional<Contact> contact = firstContactAtOnce(shot, distanceLeft, field);
        if (!contact) {
            shot.at += shot.direction * distanceLeft;
            return;
        }

        distanceLeft -= contact->distance;
        shot.at += shot.direction * contact->distance;
        respond(shot, *contact, field);
    }
}

}  // namespace

void launchShots(Entity shooter, const Blow& blow, const Aim& aim, const Battlefield& field,
                 Rng& rng) {
    const FireMode& mode = fireModeOf(field.catalog, blow.mode);
    const bool isHitscan = mode.delivery == Delivery::Hitscan;
    const Projectile pattern = shotOf(shooter, blow, aim, field);

    for (int pellet = 0; pellet < mode.scatter.pellets; ++pellet) {
        Projectile shot = pattern;
        shot.id = ShotId{++field.combat.shotsFired};
        shot.direction = directionOfPellet(pellet, mode.scatter, aim.direction, rng);
        passThoseBehind(shot, field);

        dash(shot, isHitscan ? aim.length : aim.headStart, field);
        if (isHitscan && isFlying(shot)) {
            detonate(shot, {.cause = DetonationCause::Spent}, field);
        }
        if (!shot.hasEnded) {
            field.combat.projectiles.push_back(std::move(shot));
        }
    }
}

}  // namespace cinderpath
