#include "combat/harm/sneak_attack.h"

namespace cinderpath {

void reckonSneakAttack(Damaged& blow, const Rules& rules, const World& world) {
    const Alertness* alertness = world.alertness.find(blow.entity);
    if (blow.cause == DamageCause::Hit && blow.amount > 0 && alertness != nullptr &&
        alertness->wariness <= Wariness::Calm) {
        blow.amount *= rules.alertness.sneakAttack;
        blow.isSneakAttack = true;
    }
}

}  // namespace cinderpath
