/// How distance, direction and walls change a sound on its way to the hero.
#pragma once

#include "core/vec2.h"
#include "physics/space.h"
#include "sound/cue.h"

namespace cinderpath {

/// Of a sound at `offset` from the listener. It has no gain from `reach` tiles away.
Bearing bearingOf(Vec2 offset, double reach);

/// The same, but quieter and duller if a wall or a shut door is between.
Bearing bearingThrough(const Space& space, Vec2 listener, Vec2 source, double reach);

}  // namespace cinderpath
