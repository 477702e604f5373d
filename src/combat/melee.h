/// What a swing hits.
#pragma once

#include "combat/battlefield.h"

namespace cinderpath {

/// Hits `target` if it is within range and grace and no wall is between. With no target, or with
/// pierce, hits the nearest enemies in its arc, and props only after them. It also hits the shots
/// in its arc, and its blast spreads from the wielder, whom it spares.
void landSwing(const Fired& swing, Entity target, const Battlefield& field);

/// Within the swing's range and width, with a clear line.
bool isInArc(const Footprint& other, const Fired& swing, const Battlefield& field);

}  // namespace cinderpath
