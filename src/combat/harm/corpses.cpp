#include "combat/harm/corpses.h"

#include <algorithm>

#include "combat/melee.h"
#include "core/disc_sweep.h"

namespace cinderpath {
namespace {

/// A shot that begins its run inside the body has been counted already.
bool enters(const Footprint& body, Vec2 from, Vec2 to, double radius) {
    constexpr double rounding = 1e-3;
    const double radii = body.radius + radius;
    return distance(from, body.at) > radii + rounding &&
           shareBeforeDisc(from - body.at, to - from, radii).has_value();
}

void strikeWithSwings(Entity corpse, Reader<Fired> blows, const Battlefield& field) {
    const Footprint& body = field.world.footprints.at(corpse);
    for (const Fired& blow : blows) {
        const FireMode& mode = fireModeOf(field.catalog, blow.mode);
        if (mode.delivery == Delivery::Melee && isInArc(body, blow, field)) {
            field.strike(corpse, blow.entity, blow.mode,
                         directionOf(body.at - field.world.positionOf(blow.entity)));
        }
    }
}

void strikeWithShots(Entity corpse, Reader<Detonated> detonations, const Battlefield& field) {
    const Footprint& body = field.world.footprints.at(corpse);
    for (const Detonated& end : detonations) {
        const FireMode& mode = fireModeOf(field.catalog, end.mode);
        if (mode.delivery == Delivery::Hitscan && enters(body, end.from, end.at, mode.radius)) {
            field.strike(corpse, end.entity, end.mode, directionOf(end.at - end.from));
        }
    }

    for (const Projectile& shot : field.combat.projectiles) {
        // After a bounce, the way from its last place would cut the corner.
        const bool hasBounced = distance(shot.runStart, shot.at) < distance(shot.previous, shot.at);
        const Vec2 from = hasBounced ? shot.runStart : shot.previous;
        const FireMode& mode = field.modeOf(shot);
        if (mode.delivery == Delivery::Projectile && !field.isOverBodies(shot) &&
            enters(body, from, shot.at, mode.radius) &&
            std::ranges::count(shot.pierced, corpse) == 0) {
            field.strike(corpse, shot.shooter, shot.mode, shot.direction);
        }
    }
}

}  // namespace

bool isWhole(Entity corpse, const Catalog& catalog, const World& world) {
    const Corpse* row = world.corpses.find(corpse);
    return row != nullptr && !row->hasLeftNothing && world.entities.exists(corpse) &&
           !catalog[world.kindOf(corpse)].prop;
}

void strikeTheDying(Reader<Fired> blows, Reader<Detonated> detonations, const Battlefield& field) {
    for (const auto& [entity, corpse] : field.world.corpses) {
        if (field.world.now - corpse.since <= field.catalog.rules.dying.dyingTime &&
            isWhole(entity, field.catalog, field.world)) {
            strikeWithSwings(entity, blows, field);
            strikeWithShots(entity, detonations, field);
        }
    }
}

void slideCorpses(const Rules& rules, const Space& space, World& world, Writer<Moved> moves) {
    // A body that touches a wall is a little inside it, and must still be free to leave.
    constexpr double shareOfRadius = 0.9;

    for (auto& [entity, corpse] : world.corpses) {
        if (corpse.push == Vec2{} || !world.entities.exists(entity)) {
            continue;
        }

        Footprint& body = world.footprints.at(entity);
        const Vec2 from = body.at;
        const Vec2 to = from + corpse.push * secondsPerTick;
        const std::optional<Hit> wall = space.sweepWalls(from, to, body.radius * shareOfRadius);
        const double speedLeft = length(corpse.push) - rules.pushFriction * secondsPerTick;

        body.at = wall ? lerp(from, wall->at, shareOfRadius) : to;
        corpse.push = wall ? Vec2{} : directionOf(corpse.push) * std::max(0.0, speedLeft);
        if (body.at != from) {
            moves.publish({.entity = entity, .from = from, .to = body.at});
        }
    }
}

void clearCorpses(const Rules& rules, World& world, Entity kept) {
    for (const auto& [entity, corpse] : world.corpses) {
        if (entity != kept && world.now - corpse.since >= rules.corpseTime) {
            world.entities.remove(entity);
        }
    }
}

}  // namespace cinderpath
