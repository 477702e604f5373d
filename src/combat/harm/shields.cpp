#include "combat/harm/shields.h"

#include <algorithm>

#include "combat/harm/damage.h"

namespace cinderpath {

void raiseShields(Reader<ShieldRequested> requests, World& world, Writer<ShieldRaised> raisings) {
    for (const auto& [entity, strength] : requests) {
        if (!world.isPresent(entity) || !world.pawns.contains(entity) ||
            world.pawns.at(entity).isDormant) {
            continue;
        }
        if (strength > 0) {
            world.shields.set(entity, {.current = strength, .full = strength});
        }

        if (Shield* shield = world.shields.find(entity); shield != nullptr && !shield->isRaised) {
            shield->isRaised = true;
            raisings.publish({entity});
        }
    }
}

double absorb(Entity victim, double amount, World& world) {
    Shield* shield = world.shields.find(victim);
    if (shield == nullptr || !shield->isRaised) {
        return 0;
    }

    const double absorbed = std::min(shield->current, amount);
    shield->current -= absorbed;
    if (shield->current < leastHealth) {
        world.shields.erase(victim);
    }
    return absorbed;
}

}  // namespace cinderpath
