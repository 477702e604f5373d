/// Where a shot starts and which way it goes: leading a target, the muzzle, and converging.
#pragma once

#include "combat/battlefield.h"
#include "core/rng.h"

namespace cinderpath {

struct Aim {
    /// The sweep begins here and runs `headStart` at once. For a muzzle on the aim line that is the
    /// shooter's centre, so that nothing between the two is skipped.
    Vec2 origin;
    double headStart = 0;

    /// Never beyond a wall.
    Vec2 muzzle;
    Vec2 direction;

    /// From `origin`: where a hitscan ends, or a lob lands.
    double length = 0;
};

Aim takeAim(Entity shooter, const Blow& blow, const Battlefield& field);

/// Turned aside at random, by as much as the shooter's skill allows.
Aim withError(Aim aim, Entity shooter, const Blow& blow, const Battlefield& field, Rng& rng);

}  // namespace cinderpath
