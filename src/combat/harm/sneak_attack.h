/// A hit on a pawn that is asleep or calm does more damage.
#pragma once

#include "content/rules.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

/// Multiplies and marks the blow if it is one. What has no alertness is never taken unawares.
void reckonSneakAttack(Damaged& blow, const Rules& rules, const World& world);

}  // namespace cinderpath
