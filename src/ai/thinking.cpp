#include "ai/thinking.h"

#include <limits>
#include <numbers>

#include "ai/senses/sight.h"

namespace cinderpath {

void Thinking::run(Brains& brains, std::vector<Command>& commands) const {
    for (auto& [self, brain] : brains) {
        if ((world.now + self.index) % catalog.rules.thinkInterval != 0) {
            continue;
        }

        const Mind& mind = catalog[world.kindOf(self)].pawn->mind.value();
        sense(self, mind, brain);
        if (const auto order = brain.enemy ? fight(self, mind, brain) : stroll(self, mind, brain)) {
            commands.emplace_back(*order);
        }
    }
}

void Thinking::sense(Entity self, const Mind& mind, Brain& brain) const {
    if (mind.sight == 0) {
        return;
    }
    if (!world.isPresent(brain.enemy)) {
        brain.enemy = {};
    }

    // A blow gives its source away, even from behind or out of sight.
    const Health& health = world.healths.at(self);
    const bool wasJustHurt = world.now - health.lastHurt <= catalog.rules.thinkInterval;

    Entity sensed;
    if (brain.enemy && Sight{catalog, world, space}.canSee(self, world.positionOf(brain.enemy))) {
        sensed = brain.enemy;
    } else if (wasJustHurt && isPrey(self, health.lastAttacker)) {
        sensed = health.lastAttacker;
    } else {
        sensed = nearestEnemyNoticed(self, mind);
    }
    if (!sensed) {
        return;
    }

    if (sensed != brain.enemy) {
        brain.restsUntil = world.now;
    }
    brain.enemy = sensed;
    brain.lastSensedAt = world.positionOf(sensed);
    brain.lastSensed = world.now;
}

Entity Thinking::nearestEnemyNoticed(Entity self, const Mind& mind) const {
    const Vec2 at = world.positionOf(self);

    Entity nearest;
    double nearestDistance = std::numeric_limits<double>::infinity();
    for (const Entity other : space.bodiesNear(at, mind.sight)) {
        const double away = distance(at, world.positionOf(other));
        if (away < nearestDistance && isPrey(self, other) &&
            Sight{catalog, world, space}.canSee(self, world.positionOf(other))) {
            nearest = other;
            nearestDistance = away;
        }
    }
    return nearest;
}

std::optional<GiveOrder> Thinking::fight(Entity self, const Mind& mind, Brain& brain) const {
    if (world.now - brain.lastSensed > mind.memory) {
        brain.enemy = {};
        return GiveOrder{.actor = self, .order = OrderKind::MoveTo, .point = *brain.lastSensedAt};
    }

    const Order* order = orders.find(self);
    const bool isAttacking =
        order != nullptr && order->kind == OrderKind::Attack && order->target == brain.enemy;
    if (isAttacking || world.now < brain.restsUntil) {
        return std::nullopt;
    }

    // An attack that ends at once, for want of a way, is not worth trying again straight away.
    brain.restsUntil = world.now + catalog.rules.retryPause;
    return GiveOrder{.actor = self, .order = OrderKind::Attack, .target = brain.enemy};
}

std::optional<GiveOrder> Thinking::stroll(Entity self, const Mind& mind, Brain& brain) const {
    if (mind.wander == 0 || world.now < brain.restsUntil) {
        return std::nullopt;
    }

    const double pause = toSeconds(catalog.rules.wanderPause) * rng.between(0.5, 1.5);
    brain.restsUntil = world.now + toTicks(pause);
    if (orders.contains(self)) {
        return std::nullopt;
    }

    // Only places in view of home, so that a stroll never becomes a journey round a wall.
    const Vec2 outward = rotated({1, 0}, rng.between(0, 2 * std::numbers::pi));
    const Vec2 wanted = brain.home + outward * (mind.wander * rng.between(0.3, 1));
    const std::optional<Hit> wall =
        space.sweepWalls(brain.home, wanted, world.footprints.at(self).radius);
    return GiveOrder{.actor = self,
                     .order = OrderKind::MoveTo,
                     .point = wall ? lerp(brain.home, wall->at, 0.8) : wanted};
}

/// An enemy worth a fight, which a prop or a pawn that can be put in a bag is not.
bool Thinking::isPrey(Entity self, Entity other) const {
    return world.isPresent(other) && !world.areAllies(self, other) &&
           !catalog[world.kindOf(other)].item && !catalog[world.kindOf(other)].prop;
}

}  // namespace cinderpath
