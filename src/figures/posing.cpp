#include "figures/posing.h"

#include <algorithm>

#include "figures/joints.h"

namespace cinderpath {
namespace {

/// A limb grows by this much rather than let a planted foot slip.
constexpr float stretchLimit = 1.18F;

Transform swivel(const Bone& bone, Vec3 turn, Vec3 size) {
    return rotation(turn) * scaling(size) * translation(bone.pivot * -1);
}

struct Skeleton {
    const std::vector<Bone>& bones;
    std::vector<Joint> joints;
    float twist;
    std::vector<Transform> posed;
    std::vector<bool> isPosed;

    void chain(int index, const Transform& parent) {
        const Bone& bone = bones[index];
        const Joint& joint = joints[index];
        posed[index] = parent * translation(bone.pivot + joint.move) *
                       rotation({0, 0, twist * bone.twist}) * swivel(bone, joint.turn, joint.size);
    }

    /// Feet are placed on the ground. Hands also go with the aim, and with the body's moves.
    Transform frameOfReach(int end) const {
        if (bones[end].end == LimbEnd::Foot) {
            return posed.front();
        }

        Vec3 carried;
        for (int above = end; above != 0; above = bones[above].parent) {
            carried += joints[above].move;
        }
        return posed.front() * translation(carried) * rotation({0, 0, twist});
    }

    void bendLimb(int upper, int lower, int end) {
        const Vec3 restTop = bones[upper].pivot;
        const Vec3 restMiddle = bones[lower].pivot;
        const Vec3 restEnd = bones[end].pivot;
        const float upperLength = length(restMiddle - restTop);
        const float lowerLength = length(restEnd - restMiddle);
        const float whole = upperLength + lowerLength;

        const Transform frame = frameOfReach(end);
        const Vec3 top = posed[bones[upper].parent].apply(restTop);
        const Vec3 wanted = frame.apply(joints[end].reach) - top;
        const Vec3 bend = (frame * rotation(joints[upper].turn)).turn(bones[end].bend);
        const Transform plane = frameAlong(top, wanted, bend);
        const Transform restPlane = frameAlong(restTop, restEnd - restTop, bones[end].bend);

        const float least = std::abs(upperLength - lowerLength) + 1e-3F;
        const float span = std::min(std::max(length(wanted), least), whole * stretchLimit);
        const float stretch = std::max(1.0F, span / whole);
        const float first = upperLength * stretch;
        const float second = lowerLength * stretch;
        const float along = (span * span + first * first - second * second) / (2 * span);
        const Vec3 middle =
            plane.apply({0, std::sqrt(std::max(0.0F, first * first - along * along)), along});
        const Vec3 tip = plane.apply({0, 0, span});

        const auto carry = [&](Vec3 wasFrom, Vec3 wasTo, Vec3 from, Vec3 to) {
            return frameAlong(from, to - from, plane.x) * scaling({1, 1, stretch}) *
                   inverseOf(frameAlong(wasFrom, wasTo - wasFrom, restPlane.x));
        };
        posed[upper] = carry(restTop, restMiddle, top, middle);
        posed[lower] = carry(restMiddle, restEnd, middle, tip);
        posed[end] = Transform{frame.x, frame.y, frame.z, tip} *
                     swivel(bones[end], joints[end].turn, joints[end].size);
        isPosed[lower] = true;
        isPosed[end] = true;
    }

    void poseFrom(int index) {
        for (int end = index + 2; end < std::ssize(bones); ++end) {
            const int lower = bones[end].parent;
            if (bones[end].end != LimbEnd::None && bones[lower].parent == index) {
                bendLimb(index, lower, end);
                return;
            }
        }
        chain(index, posed[bones[index].parent]);
    }
};

std::vector<Transform> placeBones(const Model& model, std::vector<Joint> joints, float twist,
                                  const Transform& place) {
    const std::size_t count = model.bones.size();
    Skeleton skeleton{model.bones, std::move(joints), twist, std::vector<Transform>(count),
                      std::vector<bool>(count)};
    skeleton.chain(0, {});
    for (int index = 1; index < std::ssize(model.bones); ++index) {
        if (!skeleton.isPosed[index]) {
            skeleton.poseFrom(index);
        }
    }

    const Transform scaled = place * scaling({model.scale, model.scale, model.scale});
    for (Transform& bone : skeleton.posed) {
        bone = scaled * bone;
    }
    return std::move(skeleton.posed);
}

Vec3 flattened(const Figure& figure, Vec3 point) {
    return point * Vec3{1, figure.model().depth, 1};
}

}  // namespace

PosedBones poseBones(const Figure& figure, const Pose& pose) {
    const Model& body = figure.model();
    Transform place = rotation({0, 0, pose.yaw}) * scaling({pose.stretch, 1, 1});
    if (body.grip) {
        place = place * translation(body.grip->droppedAt) * rotation(body.grip->droppedTurn);
    }
    PosedBones posed{.body = placeBones(body, jointsOf(body, pose), pose.twist, place)};

    const Model* weapon = figure.weapon != nullptr ? figure.weapon->model : nullptr;
    if (weapon != nullptr && weapon->grip) {
        if (const std::optional<int> hand = body.findBone(weapon->grip->hand)) {
            // The holder's clips draw a bow's string, but "root" in them means the holder's.
            std::vector<Joint> joints = jointsOf(*weapon, pose);
            joints.front() = {};

            // A lock's chains stretch with their door, but what hangs from them keeps its shape.
            for (std::size_t bone = 1; bone < joints.size(); ++bone) {
                joints[bone].size.x /= weapon->bones[bone].parent == 0 ? pose.stretch : 1;
            }
            posed.weapon = placeBones(*weapon, std::move(joints), 0,
                                      posed.body[*hand] * translation(body.bones[*hand].pivot));
        }
    }
    return posed;
}

Vec3 placeOfBone(const Figure& figure, const Pose& pose, int bone) {
    return flattened(figure,
                     poseBones(figure, pose).body[bone].apply(figure.model().bones[bone].pivot));
}

Vec3 placeOfTip(const Figure& figure, const Pose& pose) {
    if (const PosedBones posed = poseBones(figure, pose); !posed.weapon.empty()) {
        return flattened(figure, posed.weapon.front().apply(figure.weapon->model->grip->tip));
    }

    const Model& body = figure.model();
    return placeOfBone(figure, pose,
                       body.findBone("right_hand").value_or(body.findBone("head").value_or(0)));
}

}  // namespace cinderpath
