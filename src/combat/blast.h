/// Damage that spreads from a detonation.
#pragma once

#include "combat/battlefield.h"

namespace cinderpath {

/// Hurts every body with a clear line to the centre, less the further its edge is: the shooter too,
/// but not the rest of its `team`. The body that the shot struck has had the whole damage already.
void applyBlast(const Detonated& detonation, TeamId team, const Battlefield& field);

}  // namespace cinderpath
