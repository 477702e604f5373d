/// Makes the shots of a blow: one for each pellet, each with its own direction.
#pragma once

#include "combat/aim.h"
#include "combat/battlefield.h"
#include "core/rng.h"

namespace cinderpath {

/// A hitscan runs its whole length at once, and a projectile as far as the muzzle.
void launchShots(Entity shooter, const Blow& blow, const Aim& aim, const Battlefield& field,
                 Rng& rng);

}  // namespace cinderpath
