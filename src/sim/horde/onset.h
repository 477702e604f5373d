/// How a wave's monsters come in, and are kept after the hero.
#pragma once

#include "sim/horde/arena_stage.h"

namespace cinderpath {

/// Lets in as many as are due and have room. One that finds no free ground waits for another tick.
void admitMonsters(const ArenaStage& stage);

/// A monster loses its enemy only while that is no prey, as when it is down a pit.
void keepMonstersHunting(const ArenaStage& stage);

}  // namespace cinderpath
