/// What a pawn does while it has no enemy.
#pragma once

#include "ai/tactics/thinker.h"

namespace cinderpath {

/// Stares at what it sensed, walks there, and peers about until it is calm.
void investigate(const Thinker& thinker);

/// Goes home if it has been called away, and there strolls, stands or sleeps.
void keepPost(const Thinker& thinker);

/// False if it has none.
bool followLeader(const Thinker& thinker);

}  // namespace cinderpath
