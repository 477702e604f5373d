/// Where on a body a hit lands, and the record of the last few.
#pragma once

#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

/// From the side, the near arm. From the front or behind, the torso, the head or the legs. It
/// draws on no random numbers, so that a hit does not change what is dropped or where shots stray.
BodyPart partStruck(const DamageRequested& hit, const World& world);

/// The oldest makes way once there are `woundsKept`.
void recordWound(Entity victim, const Wound& wound, World& world);

}  // namespace cinderpath
