/// How a door's model is set in its wall.
#pragma once

#include "sim/state.h"

namespace cinderpath {

struct DoorSetting {
    float yaw = 0;
    float stretch = 1;

    /// From the middle of the doorway to the model's origin, in tiles.
    Vec2 offset;

    /// The y by which it is sorted among the figures.
    double foot = 0;
};

/// Whether walls run to its left and right, rather than above and below.
bool isInLevelWall(Entity door, const State& state);

/// A door's model is one tile wide.
DoorSetting settingOf(Entity door, const State& state);

}  // namespace cinderpath
