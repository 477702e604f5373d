#include "figures/pose_steps.h"

#include <algorithm>
#include <cmath>

namespace cinderpath {
namespace {

constexpr int waterlinesPerTile = 12;

float toStep(float share, int steps) {
    return std::round(share * static_cast<float>(steps)) / static_cast<float>(steps);
}

float roundedAngle(float degrees, int facings, float shown) {
    constexpr float stickiness = 0.65F;
    const float step = 360 / static_cast<float>(facings);
    const bool stays = std::abs(std::remainder(degrees - shown, 360.0F)) < step * stickiness;
    const auto index = static_cast<int>(std::lround((stays ? shown : degrees) / step));

    // From a half turn one way to just short of a half turn the other.
    const int half = facings / 2;
    return static_cast<float>(((index + half) % facings + facings) % facings - half) * step;
}

Playing roundedLoop(Playing loop, const PoseSteps& steps) {
    if (loop.clip == nullptr) {
        return {.overlay = loop.overlay};
    }

    const int idles = std::max(1, static_cast<int>(loop.clip->seconds * steps.idlesPerSecond));
    const int count =
        loop.clip->stride > 0 ? steps.strides : std::max(idles, loop.clip->lift > 0 ? 8 : 1);
    loop.phase = std::fmod(toStep(loop.phase, count), 1.0F);
    return loop;
}

Playing roundedAction(Playing action, int steps) {
    if (action.clip == nullptr) {
        return {};
    }

    const float strike = action.clip->strike;
    action.phase = action.phase <= strike
                       ? strike * toStep(action.phase / strike, steps)
                       : 1 - (1 - strike) * toStep((1 - action.phase) / (1 - strike), steps);
    return action;
}

}  // namespace

Pose rounded(const Pose& pose, const PoseSteps& steps, const Pose& shown) {
    Pose result{.yaw = roundedAngle(pose.yaw, steps.facings, shown.yaw),
                .stance = roundedLoop(pose.stance, steps),
                .action = roundedAction(pose.action, steps.actions),
                .flinch = roundedAction(pose.flinch, steps.blends),
                .waterline = toStep(pose.waterline, waterlinesPerTile),
                .isSubmerged = pose.isSubmerged,
                .stretch = pose.stretch};

    // A flinch starts and ends with the body as it was.
    if (result.flinch.phase > 0 && result.flinch.phase < 1) {
        result.struck = pose.struck;
    } else {
        result.flinch = {};
    }

    // A twist that dies away must end at none.
    if (std::abs(pose.twist) > 1) {
        result.twist = roundedAngle(pose.twist, steps.facings, shown.twist);
    }

    // An action hides the breathing beneath it.
    if (result.action.clip != nullptr && result.stance.clip != nullptr &&
        result.stance.clip->lift == 0) {
        result.stance.phase = 0;
    }

    result.formerStanceShare = toStep(pose.formerStanceShare, steps.blends);
    if (result.formerStanceShare > 0) {
        result.formerStance = roundedLoop(pose.formerStance, steps);
    }
    result.formerActionShare = toStep(pose.formerActionShare, steps.blends);
    if (result.formerActionShare > 0) {
        result.formerAction = roundedAction(pose.formerAction, steps.actions);
    }
    return result;
}

}  // namespace cinderpath
