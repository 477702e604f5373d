#include "animation/legs.h"

#include <algorithm>

#include "art/blend.h"
#include "figures/joints.h"

namespace cinderpath {
namespace {

/// The cosine within which travel counts as straight ahead or straight back.
constexpr double straightLimit = 0.82;

/// Shares of what is left, a second.
constexpr float aimRate = 15;
constexpr float feetRate = 20;
constexpr float speedRate = 10;

/// In degrees, and degrees a second.
constexpr float twistLimit = 66;
constexpr float shuffleTwist = 60;
constexpr float stiffShuffleTwist = 3;
constexpr float shuffleSpeed = 360;
constexpr float corpseSlant = 22.5;
constexpr float fallSpin = 150;

/// A slower drift, in tiles a second, or a shorter halt, in seconds, is the jostling of a crowd.
constexpr float leastSpeed = 0.25F;
constexpr float leastHalt = 0.05F;

/// In seconds.
constexpr float quickBlend = 0.1F;
constexpr float slowBlend = 0.25F;

float shareAfter(float seconds, float rate) {
    return 1 - std::exp(-rate * seconds);
}

/// The same direction as `angle`, within half a turn of `reference`.
float nearestTo(float reference, float angle) {
    return reference + std::remainder(angle - reference, 360.0F);
}

bool canTwist(const Model& model) {
    return std::ranges::any_of(model.bones, [](const Bone& bone) { return bone.twist != 0; });
}

/// Whichever of walking and running was made for the nearer speed. The present one is favoured, so
/// that a pawn on the border does not keep changing.
Playing gaitAt(const Figure& figure, float speed, const Clip* present) {
    const auto misfit = [&](const Playing& gait) {
        if (gait.clip == nullptr || gait.clip->stride == 0) {
            return std::numeric_limits<float>::max();
        }
        const float natural = gait.clip->stride * figure.model().scale / gait.clip->seconds;
        return std::abs(natural - speed) * (gait.clip == present ? 0.7F : 1);
    };
    const Playing walk = figure.stance("walk");
    const Playing run = figure.stance("run");
    return misfit(run) < misfit(walk) ? run : walk;
}

Playing stanceFor(const Figure& figure, std::string_view wanted) {
    const std::string_view nearest = nearestClip(figure, wanted);
    return figure.stance(nearest.empty() ? "ready" : nearest);
}

float phaseAfter(float phase, float cycles) {
    return std::fmod(phase + cycles, 1.0F);
}

}  // namespace

Heading headingOf(Vec2 travel, Vec2 facing) {
    const double ahead = dot(travel, facing);
    if (std::abs(ahead) > straightLimit) {
        return ahead > 0 ? Heading::Forward : Heading::Backward;
    }
    return cross(facing, travel) > 0 ? Heading::Right : Heading::Left;
}

Legs::Legs(const Figure& figure, Vec2 facing, float idlePhase, const Manner& manner)
    : pose_{.yaw = figure.yawTowards(facing), .stance = stanceFor(figure, manner.still)},
      aim_(pose_.yaw),
      idlePhase_(idlePhase) {
    pose_.stance.phase = manner.phase.value_or(idlePhase);
}

bool Legs::isWalking() const {
    return secondsStill_ < leastHalt;
}

void Legs::advance(const Figure& figure, const Motion& motion) {
    if (motion.seconds <= 0) {
        return;
    }

    fadeFormerStance(motion.seconds);
    const float wholeTurns = pose_.yaw - nearestTo(0, pose_.yaw);
    pose_.yaw -= wholeTurns;
    aim_ -= wholeTurns;
    aim_ = blend(aim_, nearestTo(aim_, figure.yawTowards(motion.facing)),
                 shareAfter(motion.seconds, aimRate));

    const float speed = static_cast<float>(length(motion.moved)) / motion.seconds;
    if (motion.manner.isCarried) {
        secondsStill_ = 1;
        stand(figure, motion);
    } else if (speed > leastSpeed) {
        speed_ = isWalking() ? blend(speed_, speed, shareAfter(motion.seconds, speedRate)) : speed;
        secondsStill_ = 0;
        walk(figure, motion);
    } else {
        secondsStill_ += motion.seconds;
        if (!isWalking()) {
            stand(figure, motion);
        }
    }

    const float limit = canTwist(figure.model()) ? twistLimit : 0;
    pose_.twist = std::clamp(aim_ - pose_.yaw, -limit, limit);
}

void Legs::goLimp(const Figure& figure, float seconds) {
    fadeFormerStance(seconds);
    changeTo(figure.stance("ready"), quickBlend);
    pose_.twist *= 1 - shareAfter(seconds, aimRate);

    // One that lay up the screen would look as if it still stood.
    const float yaw = nearestTo(0, pose_.yaw);
    const float lying =
        std::copysign(std::clamp(std::abs(yaw), 90 - corpseSlant, 90 + corpseSlant), yaw);
    pose_.yaw = yaw + std::clamp(lying - yaw, -fallSpin * seconds, fallSpin * seconds);
}

void Legs::walk(const Figure& figure, const Motion& motion) {
    isShuffling_ = false;

    const std::string_view own = nearestClip(figure, motion.manner.gait);
    Playing gait = own.empty() ? gaitAt(figure, speed_, pose_.stance.clip) : figure.stance(own);
    gait.heading = headingOf(directionOf(motion.moved), motion.facing);

    // The hips turn until the steps lie along the travel, and the torso makes up the difference.
    // They go round the same way as the torso, even if that is the long way.
    const float goal = nearestTo(aim_, figure.yawTowards(motion.facing));
    const float along = figure.yawTowards(motion.moved) - 90 * static_cast<float>(gait.heading);
    pose_.yaw = blend(pose_.yaw, nearestTo(goal, along), shareAfter(motion.seconds, feetRate));

    if (gait.clip != nullptr && gait.clip->stride > 0) {
        // It sets off with a foot under the body, which is nearest to how it stood.
        const bool wasStriding = pose_.stance.clip != nullptr && pose_.stance.clip->stride > 0;
        const auto covered = static_cast<float>(length(figure.toModel(motion.moved)));
        gait.phase = phaseAfter(wasStriding ? pose_.stance.phase : gait.clip->contact / 2,
                                covered / strideOf(*gait.clip, gait.heading));
    } else if (gait.clip != nullptr) {
        // What floats or slithers has no feet to keep time by.
        gait.phase = phaseAfter(pose_.stance.phase, motion.seconds / gait.clip->seconds);
    }
    changeTo(gait, own.empty() ? quickBlend : (quickBlend + slowBlend) / 2);
}

void Legs::stand(const Figure& figure, const Motion& motion) {
    const bool twists = canTwist(figure.model()) && !motion.manner.isCarried;
    const float twist = aim_ - pose_.yaw;
    isShuffling_ = std::abs(twist) > (twists && !isShuffling_ ? shuffleTwist : stiffShuffleTwist);
    if (isShuffling_) {
        const float beyondLimit = std::abs(twist) - (twists ? twistLimit : 0);
        const float step = std::max(shuffleSpeed * motion.seconds, beyondLimit);
        pose_.yaw += std::clamp(twist, -step, step);
    }

    Playing stance = stanceFor(figure, isShuffling_ ? motion.manner.turn : motion.manner.still);
    if (stance.clip != nullptr) {
        const float start = stance.clip == pose_.stance.clip ? pose_.stance.phase : idlePhase_;
        stance.phase =
            motion.manner.phase.value_or(phaseAfter(start, motion.seconds / stance.clip->seconds));
    }

    const bool isAtLeisure =
        !isShuffling_ && motion.manner.still != "ready" && motion.manner.gait.empty();
    const float usual = isAtLeisure ? slowBlend : (quickBlend + slowBlend) / 2;
    changeTo(stance, motion.manner.isCarried ? quickBlend : usual);
}

void Legs::changeTo(const Playing& stance, float blendSeconds) {
    const Playing& present = pose_.stance;
    const bool isSame = stance.clip == present.clip && stance.overlay == present.overlay &&
                        stance.heading == present.heading;

    // Only two stances mix, so a change in the middle of a blend drops the one that shows less.
    if (!isSame && pose_.formerStanceShare < 0.5F) {
        pose_.formerStance = present;
        pose_.formerStanceShare = 1;
        blendSeconds_ = blendSeconds;
    }
    pose_.stance = stance;
}

void Legs::fadeFormerStance(float seconds) {
    pose_.formerStanceShare = std::max(0.0F, pose_.formerStanceShare - seconds / blendSeconds_);
}

}  // namespace cinderpath
