#include "combat/battlefield.h"

namespace cinderpath {

void Battlefield::strike(Entity victim, Entity source, ModeId id, Vec2 direction, DamageCause cause,
                         double scale) const {
    const FireMode& mode = fireModeOf(catalog, id);
    damage.publish({.entity = victim,
                    .source = source,
                    .amount = mode.damage * scale,
                    .momentum = direction * (mode.momentum * scale),
                    .type = mode.damageType,
                    .cause = cause,
                    .inflicts = mode.inflicts,
                    .direction = direction,
                    .mode = id});
}

}  // namespace cinderpath
