#include "combat/combat_state.h"

#include <algorithm>

namespace cinderpath {

void Attacker::loseBlows() {
    blow.reset();
    laterBlows.clear();
}

const Projectile* CombatState::shotGuidedBy(Entity pilot) const {
    const auto found = std::ranges::find_if(projectiles, [pilot](const Projectile& shot) {
        return shot.isGuided && shot.shooter == pilot;
    });
    return found == projectiles.end() ? nullptr : &*found;
}

Reach reachOf(const FireMode& mode, double attackerRadius) {
    if (mode.delivery != Delivery::Projectile) {
        return {.range = mode.range, .width = mode.radius};
    }

    const double flight = muzzleOffsetOf(attackerRadius) + mode.distanceAfter(mode.lifespan);
    return {.range = std::clamp(flight - attackerRadius, 0.0, mode.range),
            .width = mode.radius,
            .isOverLowCover = mode.isLob()};
}

}  // namespace cinderpath
