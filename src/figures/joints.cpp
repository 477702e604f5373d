#include "figures/joints.h"

#include <algorithm>
#include <array>

#include "art/blend.h"
#include "art/noise.h"
#include "figures/transform.h"

namespace cinderpath {
namespace {

using Joints = std::vector<Joint>;

/// In the order of `TrackKind`.
constexpr std::array fields{&Joint::turn, &Joint::move, &Joint::reach, &Joint::size};

/// In the order of `Heading`.
constexpr std::array strideShares{1.0F, 0.6F, 0.75F, 0.6F};

/// Level at a peak or a hold, so that the curve never overshoots a key.
Vec3 slopeAt(const Key& before, const Key& key, const Key& after) {
    const Vec3 in = (key.value - before.value) * (1 / std::max(key.at - before.at, 1e-4F));
    const Vec3 out = (after.value - key.value) * (1 / std::max(after.at - key.at, 1e-4F));
    const auto mean = [](float a, float b) { return a * b > 0 ? 2 * a * b / (a + b) : 0; };
    return {mean(in.x, out.x), mean(in.y, out.y), mean(in.z, out.z)};
}

/// A track that does not loop starts from and returns to `beneath`, unless it has keys there.
Vec3 valueOf(const Track& track, bool loops, float phase, Vec3 beneath) {
    const std::vector<Key>& keys = track.keys;
    const auto count = static_cast<int>(keys.size());
    const auto keyAt = [&](int index) -> Key {
        if (loops) {
            const int within = wrapped(index, count);
            const int laps = (index - within) / count;
            return {keys[within].at + static_cast<float>(laps), keys[within].value};
        }
        if (index < 0) {
            return keys.front().at == 0 ? keys.front() : Key{0, beneath};
        }
        if (index >= count) {
            return keys.back().at == 1 ? keys.back() : Key{1, beneath};
        }
        return keys[index];
    };

    const auto next =
        static_cast<int>(std::ranges::upper_bound(keys, phase, {}, &Key::at) - keys.begin());
    const Key from = keyAt(next - 1);
    const Key to = keyAt(next);
    const float span = to.at - from.at;
    if (span <= 0) {
        return from.value;
    }

    const float gone = (phase - from.at) / span;
    const float left = 1 - gone;
    return blend(from.value, to.value, smoothStep(0, 1, gone)) +
           slopeAt(keyAt(next - 2), from, to) * (span * gone * left * left) -
           slopeAt(from, to, keyAt(next + 1)) * (span * gone * gone * left);
}

void play(const Model& model, const Clip* clip, float phase, bool sparesFeet, Joints& joints) {
    if (clip == nullptr) {
        return;
    }

    for (const Track& track : clip->tracks) {
        const std::optional<int> bone = model.findBone(track.bone);
        if (bone && (!sparesFeet || model.bones[*bone].end != LimbEnd::Foot)) {
            Vec3& value = joints[*bone].*fields.at(static_cast<std::size_t>(track.kind));
            value = valueOf(track, clip->loops, phase, value);
        }
    }
}

Vec3 wayOf(Heading heading) {
    return rotation({0, 0, 90 * static_cast<float>(heading)}).y;
}

/// On the ground a foot goes back exactly as fast as the body goes on, so it cannot slide.
void step(const Bone& foot, const Playing& gait, Joint& joint) {
    const Clip& clip = *gait.clip;
    const float stride = strideOf(clip, gait.heading);
    const float sweep = stride * clip.contact;
    const float phase = std::fmod(gait.phase + foot.phase, 1.0F);
    const Vec3 way = wayOf(gait.heading);

    // One foot passes in front of the other in a step aside.
    joint.reach.y += std::abs(way.x) * (foot.phase < 0.5F ? 0.08F : -0.08F);
    if (phase < clip.contact) {
        joint.reach += way * (sweep / 2 - stride * phase);
        return;
    }

    // It trails a little after it leaves the ground, and is already coming back as it lands.
    const float swing = (phase - clip.contact) / (1 - clip.contact);
    const float carry = 0.4F * (stride - sweep) * swing * (1 - swing) * (2 * swing - 1);
    const float height = std::sin(halfTurn * swing) * (1.3F - 0.75F * swing);
    joint.reach += way * (sweep * (smoothStep(0, 1, swing) - 0.5F) + carry);
    joint.reach.z += clip.lift * height;

    constexpr float toeDropPerLift = 260;
    joint.turn.x -= way.y * clip.lift * toeDropPerLift * height * (1 - 1.2F * swing);
}

void trail(const Bone& bone, const Playing& gait, Joint& joint) {
    const float swing = bone.trail * strideOf(*gait.clip, gait.heading) / gait.clip->seconds;
    const Vec3 way = wayOf(gait.heading);

    // The body is in the way of a swing forwards.
    constexpr float forwardsLimit = -0.15F;
    joint.turn += Vec3{-std::max(way.y, forwardsLimit), way.x, 0} * swing;
}

Joints atRest(const Model& model) {
    Joints joints;
    for (const Bone& bone : model.bones) {
        joints.push_back({.reach = bone.pivot});
    }
    return joints;
}

void blendTowards(const Joints& other, float share, Joints& joints) {
    for (std::size_t bone = 0; bone < joints.size(); ++bone) {
        for (const auto field : fields) {
            joints[bone].*field = blend(joints[bone].*field, other[bone].*field, share);
        }
    }
}

Joints inStance(const Model& model, const Playing& stance, const Pose& pose) {
    Joints joints = atRest(model);
    play(model, stance.clip, stance.phase, false, joints);
    play(model, stance.overlay, stance.phase, false, joints);

    const bool steps = stance.clip != nullptr && stance.clip->lift > 0;
    for (std::size_t bone = 0; steps && bone < joints.size(); ++bone) {
        if (model.bones[bone].end == LimbEnd::Foot) {
            step(model.bones[bone], stance, joints[bone]);
        } else if (model.bones[bone].trail != 0) {
            trail(model.bones[bone], stance, joints[bone]);
        }
    }

    Joints former = joints;
    play(model, pose.action.clip, pose.action.phase, steps, joints);
    if (pose.formerActionShare > 0) {
        play(model, pose.formerAction.clip, pose.formerAction.phase, steps, former);
        blendTowards(former, pose.formerActionShare, joints);
    }
    return joints;
}

/// The clip is made for a blow from the front, and is turned for any other.
void addFlinch(const Model& model, const Playing& playing, Joints& joints) {
    Joints flinch = atRest(model);
    play(model, playing.clip, playing.phase, true, flinch);

    const Transform turned = rotation({0, 0, 90 * static_cast<float>(playing.heading)});
    for (std::size_t bone = 0; bone < joints.size(); ++bone) {
        joints[bone].turn += turned.turn(flinch[bone].turn);
        joints[bone].move += turned.turn(flinch[bone].move);
    }
}

/// What the part that was struck adds: a head snaps away, an arm is flung, and legs give.
void addRecoil(const Model& model, const Pose& pose, Joints& joints) {
    const float phase = pose.flinch.phase;
    const float share = smoothStep(0, 0.25F, phase) * smoothStep(1, 0.25F, phase);
    const Vec3 away = wayOf(pose.flinch.heading) * -1;
    const Vec3 tip{-away.y, away.x, 0};
    const auto add = [&](std::string_view name, Vec3 Joint::*field, Vec3 value) {
        if (const std::optional<int> bone = model.findBone(name)) {
            joints[*bone].*field += value * share;
        }
    };

    if (pose.struck == BodyPart::Head) {
        add("head", &Joint::turn, tip * 32);
        add("chest", &Joint::turn, tip * 7);
    } else if (pose.struck == BodyPart::Legs) {
        add("hips", &Joint::move, away * 0.08F + Vec3{0, 0, -0.2F});
        add("chest", &Joint::turn, tip * -32);
    } else if (pose.struck != BodyPart::Torso) {
        const float side = pose.struck == BodyPart::LeftArm ? 1 : -1;
        add("chest", &Joint::turn, {0, 0, 30 * side * away.y});
        add(side > 0 ? "left_hand" : "right_hand", &Joint::reach,
            away * 0.3F + Vec3{0.14F * side, 0, 0.2F});
    }
}

}  // namespace

std::vector<Joint> jointsOf(const Model& model, const Pose& pose) {
    Joints joints = inStance(model, pose.stance, pose);
    if (pose.formerStanceShare > 0) {
        blendTowards(inStance(model, pose.formerStance, pose), pose.formerStanceShare, joints);
    }

    if (pose.flinch.clip != nullptr) {
        addFlinch(model, pose.flinch, joints);
        addRecoil(model, pose, joints);
    }
    return joints;
}

float strideOf(const Clip& clip, Heading heading) {
    return clip.stride * strideShares.at(static_cast<std::size_t>(heading));
}

}  // namespace cinderpath
