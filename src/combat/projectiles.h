/// Shots in flight. Each tick sweeps the whole chord, so speed never carries one through anything.
#pragma once

#include <vector>

#include "combat/battlefield.h"
#include "combat/combat_state.h"

namespace cinderpath {

Projectile launchProjectile(const Fired& shot, const FireMode& mode, const World& world);

/// Flies each projectile for a tick, and removes those that end.
void sweepProjectiles(const Battlefield& field, std::vector<Projectile>& projectiles,
                      Writer<Bounced> bounces);

}  // namespace cinderpath
