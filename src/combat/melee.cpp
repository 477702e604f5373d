#include "combat/melee.h"

#include <limits>

#include "combat/combat_state.h"

namespace cinderpath {
namespace {

Entity nearestEnemyInArc(const Fired& swing, const FireMode& mode, const Battlefield& field) {
    const World& world = field.world;
    const Footprint& attacker = world.footprints.at(swing.entity);

    Entity nearest;
    double nearestGap = std::numeric_limits<double>::infinity();
    for (const Entity other : field.space.bodiesNear(attacker.at, attacker.radius + mode.range)) {
        if (!world.isPresent(other) || world.areAllies(swing.entity, other)) {
            continue;
        }

        const Footprint& body = world.footprints.at(other);
        const Vec2 bearing = directionOf(body.at - attacker.at, swing.direction);
        const bool isInArc = dot(bearing, swing.direction) >= std::cos(mode.arc / 2) - 1e-9;
        const double gap = gapBetween(attacker, body);
        if (isInArc && gap < nearestGap &&
            isInReach(field.space, attacker, body, {.range = mode.range})) {
            nearest = other;
            nearestGap = gap;
        }
    }
    return nearest;
}

}  // namespace

void landSwing(const Fired& swing, Entity target, const Battlefield& field) {
    const FireMode& mode = fireModeOf(field.catalog, swing.mode);
    const Entity victim = target ? target : nearestEnemyInArc(swing, mode, field);
    if (!field.world.isPresent(victim)) {
        return;
    }

    const Footprint& attacker = field.world.footprints.at(swing.entity);
    const Footprint& body = field.world.footprints.at(victim);
    const Reach reach{.range = mode.range + field.catalog.rules.graceDistance};
    if (isInReach(field.space, attacker, body, reach)) {
        field.strike(victim, swing.entity, mode, directionOf(body.at - attacker.at));
    }
}

}  // namespace cinderpath
