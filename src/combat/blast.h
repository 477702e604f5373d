/// Damage that spreads from a detonation.
#pragma once

#include "combat/battlefield.h"

namespace cinderpath {

/// Hurts every body with a clear line to the centre, the shooter too, less the further its edge
/// is. The body that the shot struck has had the whole damage already, and is left out.
void applyBlast(const Detonated& detonation, const FireMode& mode, const Battlefield& field);

}  // namespace cinderpath
