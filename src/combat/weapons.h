/// Begins blows, and releases those whose wind-up is over.
#pragma once

#include "combat/battlefield.h"
#include "core/rng.h"

namespace cinderpath {

/// A request from an attacker that is not ready is ignored. One that cannot pay is refused, as is
/// one for a skill that cannot be used.
void beginBlows(Reader<AttackRequested> requests, const Catalog& catalog, World& world,
                CombatState& combat, Rng& rng, Writer<ActionFailed> failures);

/// Keeps each blow that is winding up aimed at its target, and its attacker facing that way.
void trackTargets(World& world, CombatState& combat);

/// Melee and hitscan blows land at once; a projectile makes its first sweep later this tick.
void releaseBlows(const Battlefield& field, Rng& rng, Writer<Fired> fired);

}  // namespace cinderpath
