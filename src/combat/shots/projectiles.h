/// Shots in flight. Each tick sweeps the whole chord, so speed never carries one through anything.
#pragma once

#include "combat/battlefield.h"

namespace cinderpath {

/// Flies every projectile for a tick. What they meet happens in the order of time, so two shots hit
/// each other only if they are in one place at one moment.
void sweepProjectiles(const Battlefield& field);

void removeEndedShots(CombatState& combat);

}  // namespace cinderpath
