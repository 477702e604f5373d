/// Healing and stealing, which a pawn does whether or not it has an enemy. Each is false if there
/// is nothing to be done.
#pragma once

#include "ai/tactics/thinker.h"

namespace cinderpath {

/// The most hurt ally in view.
bool heal(const Thinker& thinker);

/// The nearest item that it sees and can get at, unless its enemy is too near that.
bool steal(const Thinker& thinker);

}  // namespace cinderpath
