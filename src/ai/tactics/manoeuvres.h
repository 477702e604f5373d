/// The habits of a fighter that has its enemy in view. Each is false, and does nothing, unless the
/// mind has the habit and this is the moment for it.
#pragma once

#include "ai/tactics/thinker.h"

namespace cinderpath {

/// While its weapon cools.
bool takeCover(const Thinker& thinker);
bool backOff(const Thinker& thinker, Reach reach);

/// To a place with a clear shot, rather than up to the enemy.
bool sidestep(const Thinker& thinker, Reach reach);

/// To its station in the ring, until the pack closes.
bool circle(const Thinker& thinker, Reach reach);

/// It is on its way to a place that is still on the ring. It keeps to that even while a pillar
/// hides its enemy, or it would waver between the two sides of the pillar.
bool isOnLegOfRing(const Thinker& thinker);

bool leap(const Thinker& thinker, Reach reach);

}  // namespace cinderpath
