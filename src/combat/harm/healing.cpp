#include "combat/harm/healing.h"

#include <algorithm>

#include "combat/combat_state.h"

namespace cinderpath {

void healTargets(Reader<Detonated> detonations, const Catalog& catalog, World& world,
                 Writer<Healed> healed) {
    for (const Detonated& end : detonations) {
        const double heals = fireModeOf(catalog, end.mode).heals;
        if (heals == 0 || !world.isPresent(end.target)) {
            continue;
        }

        Health& health = world.healths.at(end.target);
        if (const double amount = std::min(heals, health.full - health.current); amount > 0) {
            health.current += amount;
            healed.publish({.entity = end.target, .source = end.entity, .amount = amount});
        }
    }
}

}  // namespace cinderpath
