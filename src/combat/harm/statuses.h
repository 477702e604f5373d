/// Burning, chilled and stunned: how they begin, what they do, and how they end.
#pragma once

#include "combat/combat_state.h"
#include "core/channel.h"
#include "world/world.h"

namespace cinderpath {

/// A status that is given again lasts until the later of its two ends; it does not add up. A stun
/// is not renewed, and leaves a time of immunity, so that none can be kept up for ever.
void inflictStatuses(const DamageRequested& hit, const Catalog& catalog, World& world,
                     Writer<Afflicted> afflictions);

/// Hurts the burning, and ends the statuses whose last tick this is.
void wearStatuses(const StatusRules& rules, World& world, Writer<DamageRequested> damage,
                  Writer<Recovered> recoveries);

/// Sets each pawn's pace and whether it is held, for the next tick. The held lose the blows that
/// they had begun. The shot of a pilot that is stunned or gone flies straight on.
void applyHindrances(const StatusRules& rules, World& world, CombatState& combat);

}  // namespace cinderpath
