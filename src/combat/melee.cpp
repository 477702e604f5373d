#include "combat/melee.h"

#include <algorithm>
#include <utility>

#include "combat/shots/shooting_down.h"

namespace cinderpath {
namespace {

/// It is in the air, or has leapt since the swing began.
bool hasDodged(Entity victim, const FireMode& mode, const World& world) {
    const Pawn& pawn = world.pawns.at(victim);
    return pawn.posture == Posture::Airborne ||
           (pawn.leaptAt && *pawn.leaptAt >= world.now - mode.windup);
}

std::vector<Entity> victimsOf(const Fired& swing, Entity target, const Battlefield& field) {
    const World& world = field.world;
    const FireMode& mode = fireModeOf(field.catalog, swing.mode);
    const Footprint& attacker = world.footprints.at(swing.entity);

    std::vector<Entity> victims = field.space.bodiesNear(attacker.at, attacker.radius + mode.range);
    std::erase_if(victims, [&](Entity other) {
        return other == target || !field.isHostile(other, world.pawns.at(swing.entity).team) ||
               world.leaps.contains(other) || !isInArc(world.footprints.at(other), swing, field);
    });
    std::ranges::stable_sort(victims, {}, [&](Entity other) {
        return std::pair(field.kindOf(other).prop.has_value(),
                         gapBetween(attacker, world.footprints.at(other)));
    });

    // The first hit is the target's, even if it has got away.
    const std::size_t others = mode.pierce + (target ? 0 : 1);
    victims.resize(std::min(victims.size(), others));

    const Reach reach{.range = mode.range + field.catalog.rules.graceDistance};
    if (world.isPresent(target) && !world.pawns.at(target).isUnderSurface() &&
        !hasDodged(target, mode, world) &&
        isInReach(field.space, attacker, world.footprints.at(target), reach)) {
        victims.insert(victims.begin(), target);
    }
    return victims;
}

}  // namespace

bool isInArc(const Footprint& other, const Fired& swing, const Battlefield& field) {
    const FireMode& mode = fireModeOf(field.catalog, swing.mode);
    const Footprint& attacker = field.world.footprints.at(swing.entity);
    const Vec2 bearing = directionOf(other.at - attacker.at, swing.direction);
    return dot(bearing, swing.direction) >= std::cos(mode.arc / 2) - 1e-9 &&
           isInReach(field.space, attacker, other, {.range = mode.range});
}

void landSwing(const Fired& swing, Entity target, const Battlefield& field) {
    const FireMode& mode = fireModeOf(field.catalog, swing.mode);
    const Vec2 centre = field.world.positionOf(swing.entity);
    const TeamId team = field.world.pawns.at(swing.entity).team;

    const std::vector<Entity> victims = victimsOf(swing, target, field);
    const bool pulls =
        mode.blastRadius > 0 && field.world.statOf(swing.entity, Stat::BlastPull) > 0;
    for (const Entity victim : victims) {
        const Vec2 outward = directionOf(field.world.positionOf(victim) - centre);
        field.strike(victim, swing.entity, swing.mode, pulls ? -outward : outward);
    }

    PendingBlast blast{.instigator = swing.entity,
                       .team = team,
                       .mode = swing.mode,
                       .at = centre,
                       .rings = mode.rings.count,
                       .dueAt = field.world.now,
                       .spared = victims};
    for (Projectile& shot : field.combat.projectiles) {
        if (canBeShotDown(shot, team) && !field.isOverBodies(shot) &&
            isInArc({shot.at, field.modeOf(shot).radius}, swing, field)) {
            harmShot(shot, mode.damage, field);
            blast.sparedShots.push_back(shot.id);
        }
    }

    if (mode.blastRadius > 0) {
        blast.spared.push_back(swing.entity);
        field.combat.blasts.push_back(std::move(blast));
    }
}

}  // namespace cinderpath
