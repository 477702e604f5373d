/// Whom a pawn that lies in wait springs at.
#pragma once

#include "ai/senses/sense_layout.h"
#include "ai/senses/sight.h"

namespace cinderpath {

/// Prey that is within `range` of its centre in any direction, on a clear line and not hiding.
Entity victimWithin(double range, Entity ambusher, const Sight& sight, const SenseLayout& layout);

/// The enemy that hit it in the last tick, if any.
Entity lastStrikerOf(Entity ambusher, const Catalog& catalog, const World& world);

}  // namespace cinderpath
