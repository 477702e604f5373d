/// What the hero and the arena get between two waves.
#pragma once

#include "sim/horde/arena_stage.h"

namespace cinderpath {

/// Items, strength and fresh kegs for the wave to come, unless those have been given.
void supplyNextWave(const ArenaStage& stage);

}  // namespace cinderpath
