#include "combat/harm/healing.h"

#include <algorithm>

#include "combat/combat_state.h"
#include "combat/might_in_combat.h"

namespace cinderpath {

void healTargets(Reader<Detonated> detonations, const Catalog& catalog, World& world,
                 Writer<Healed> healed) {
    for (const Detonated& end : detonations) {
        const double heals = fireModeOf(catalog, end.mode).heals;
        if (heals == 0 || !world.isPresent(end.target)) {
            continue;
        }

        Health& health = world.healths.at(end.target);
        const double factor = damageFactorOf(DamageType::Physical, statsOfPawn(end.entity, world));
        if (const double amount = std::min(heals * factor, health.full - health.current);
            amount > 0) {
            health.current += amount;
            healed.publish({.entity = end.target, .source = end.entity, .amount = amount});
        }
    }
}

void regenerateHealth(World& world) {
    for (const auto& [entity, might] : world.mights) {
        const double rate = might.stats[Stat::HealthRegeneration];
        if (rate > 0 && world.isPresent(entity)) {
            Health& health = world.healths.at(entity);
            health.current = std::min(health.full, health.current + rate * secondsPerTick);
        }
    }
}

}  // namespace cinderpath
