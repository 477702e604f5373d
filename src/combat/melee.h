/// What a swing hits.
#pragma once

#include "combat/battlefield.h"

namespace cinderpath {

/// Hits `target` if it is within range and grace and no wall is between. With no target, hits the
/// nearest enemy in range within the swing's arc.
void landSwing(const Fired& swing, Entity target, const Battlefield& field);

}  // namespace cinderpath
