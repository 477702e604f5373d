#include "ui/hud/boss_fight.h"

#include "ui/input/picking.h"

namespace cinderpath {
namespace {

/// In tiles. A shot that the hero guides can reach that far.
constexpr double fightingRange = 30;

constexpr Ticks lullTicks = 10 * ticksPerSecond;

bool isFighting(Entity pawn, const World& world) {
    const Alertness* alertness = world.alertness.find(pawn);
    const Health& health = world.healths.at(pawn);
    return (alertness != nullptr && alertness->wariness == Wariness::Hunting) ||
           (health.lastAttacker && world.now - health.lastHurt < lullTicks);
}

}  // namespace

Entity bossFoughtIn(const Scene& scene) {
    const World& world = scene.world();
    if (scene.simulation.career() == nullptr) {
        return {};
    }

    Entity nearest;
    double least = fightingRange;
    for (const auto& [entity, pawn] : world.pawns) {
        if (scene.kindOf(entity).pawn->phases.empty() || !isEnemy(entity, scene)) {
            continue;
        }

        const double away = distance(scene.positionOf(entity), scene.positionOf(scene.hero()));
        if (away < least && isFighting(entity, world)) {
            nearest = entity;
            least = away;
        }
    }
    return nearest;
}

}  // namespace cinderpath
