/// What a pawn does about its enemy, from the first start of alarm to giving up.
#pragma once

#include "ai/tactics/thinker.h"

namespace cinderpath {

void hunt(const Thinker& thinker);

/// Stops ignoring an enemy that it gave up on, once that is out of view or can be got at.
void reconsiderShunned(const Thinker& thinker);

}  // namespace cinderpath
