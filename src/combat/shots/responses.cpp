#include "combat/shots/responses.h"

#include "combat/shots/chain.h"
#include "combat/shots/detonation.h"
#include "combat/shots/shooting_down.h"

namespace cinderpath {
namespace {

void bounce(Projectile& shot, const Contact& contact, const Battlefield& field) {
    field.bounces.publish({.entity = shot.shooter,
                           .at = shot.at,
                           .mode = shot.mode,
                           .shot = shot.id,
                           .from = shot.runStart,
                           .normal = contact.normal,
                           .height = shot.height,
                           .target = contact.body});

    --shot.bouncesLeft;
    shot.direction -= contact.normal * (2 * std::min(0.0, dot(shot.direction, contact.normal)));
    shot.runStart = shot.at;
    shot.piercedShots.clear();

    // It may hit again whatever it has come out of.
    const Footprint disc{shot.at, field.modeOf(shot).radius};
    std::erase_if(shot.pierced, [&](Entity body) {
        return body != contact.body && (!field.world.isPresent(body) ||
                                        gapBetween(disc, field.world.footprints.at(body)) > 0);
    });
}

void pierce(Projectile& shot, Entity body, const Battlefield& field) {
    --shot.pierceLeft;
    field.piercings.publish({shot.shooter, shot.mode, shot.id, shot.at, body});
}

/// The body that a shot ends in takes its whole damage.
void explode(Projectile& shot, const ShotEnd& end, const Battlefield& field) {
    if (end.target && field.modeOf(shot).heals == 0) {
        field.strike(end.target, shot.shooter, shot.mode, shot.direction);
    }
    detonate(shot, end, field);
    if (end.target && field.modeOf(shot).chain.jumps > 0) {
        leapOnFrom(end.target, shot, field);
    }
}

void stop(Projectile& shot, Response response, const ShotEnd& end, const Battlefield& field) {
    const Ticks fuse = field.modeOf(shot).fuse;
    if (response == Response::Stick) {
        field.stickings.publish({shot.shooter, shot.mode, shot.id, shot.at, shot.direction,
                                 end.normal, shot.height, end.target});
    }
    if (response != Response::Stick || fuse == 0) {
        explode(shot, end, field);
        return;
    }

    shot.isGuided = false;
    shot.quarry = {};
    shot.lodging = {.carrier = end.target,
                    .offset = end.target ? shot.at - field.world.positionOf(end.target) : Vec2{},
                    .normal = end.normal,
                    .detonatesAt = field.world.now + fuse};
}

void touchBody(Projectile& shot, const Contact& contact, const Battlefield& field) {
    const FireMode& mode = field.modeOf(shot);
    const bool rebounds = mode.onTouch == Response::Bounce && shot.bouncesLeft > 0;
    if (shot.pierceLeft == 0 && !rebounds) {
        stop(shot, mode.onTouch,
             {.result = DetonationResult::Entity, .target = contact.body, .normal = contact.normal},
             field);
        return;
    }

    field.strike(contact.body, shot.shooter, shot.mode, shot.direction);
    shot.pierced.push_back(contact.body);
    if (shot.quarry == contact.body) {
        shot.quarry = {};  // or it would circle what it cannot hit again
    }

    if (shot.pierceLeft > 0) {
        pierce(shot, contact.body, field);
    } else {
        bounce(shot, contact, field);
    }
}

void touchShot(Projectile& shot, const Contact& contact, const Battlefield& field) {
    shot.piercedShots.push_back(contact.shot->id);
    if (shot.pierceLeft > 0) {
        pierce(shot, {}, field);
    } else {
        detonate(shot, {.result = DetonationResult::Entity, .normal = contact.normal}, field);
    }
    hitShot(shot, *contact.shot, field);
}

void followCarrier(Projectile& shot, Lodging& lodging, const Battlefield& field) {
    if (!lodging.carrier) {
        return;
    }
    if (!field.world.isPresent(lodging.carrier)) {
        lodging = {.detonatesAt = lodging.detonatesAt};
        shot.height = 0;
        return;
    }

    // A carrier that leans on a wall must not take its blast inside.
    const Vec2 centre = field.world.positionOf(lodging.carrier);
    const std::optional<Hit> wall = field.space.sweepWalls(centre, centre + lodging.offset, 0);
    shot.at = wall ? lerp(centre, wall->at, 0.99) : centre + lodging.offset;
}

}  // namespace

void respond(Projectile& shot, const Contact& contact, const Battlefield& field) {
    switch (contact.with) {
        case Contact::With::Body:
            touchBody(shot, contact, field);
            break;
        case Contact::With::Shot:
            touchShot(shot, contact, field);
            break;
        case Contact::With::MapEdge:
            detonate(shot, {.cause = DetonationCause::Spent}, field);
            break;
        case Contact::With::Wall:
            if (shot.bouncesLeft > 0) {
                bounce(shot, contact, field);
            } else {
                stop(shot, field.modeOf(shot).onWall,
                     {.result = DetonationResult::Wall, .normal = contact.normal}, field);
            }
            break;
    }
}

void land(Projectile& shot, const Battlefield& field) {
    shot.height = 0;
    stop(shot, field.modeOf(shot).onWall,
         {.result = DetonationResult::Wall, .cause = DetonationCause::Landed}, field);
}

void burnFuses(const Battlefield& field) {
    for (Projectile& shot : field.combat.projectiles) {
        if (!shot.lodging || shot.hasEnded) {
            continue;
        }

        Lodging& lodging = *shot.lodging;
        followCarrier(shot, lodging, field);
        if (field.world.now >= lodging.detonatesAt) {
            explode(shot,
                    {.result = lodging.carrier ? DetonationResult::Entity : DetonationResult::Wall,
                     .cause = DetonationCause::Fuse,
                     .target = lodging.carrier,
                     .normal = lodging.normal},
                    field);
        }
    }
}

}  // namespace cinderpath
