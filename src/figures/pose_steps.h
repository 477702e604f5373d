/// Rounds poses to steps, so that a crowd shares sprites and a cycle is drawn only once.
#pragma once

#include "figures/pose.h"

namespace cinderpath {

struct PoseSteps {
    /// In a whole turn, and in one cycle of a walk.
    int facings = 0;
    int strides = 0;

    /// On each side of an action's strike, which is always a step.
    int actions = 0;

    /// Through a blend. With 1 there is none.
    int blends = 0;

    float idlesPerSecond = 0;
};

/// Angles stay as they are `shown` until they are well past half way to the next step, so that a
/// figure on the border does not flicker. What has no effect on the picture is cleared.
Pose rounded(const Pose& pose, const PoseSteps& steps, const Pose& shown);

}  // namespace cinderpath
