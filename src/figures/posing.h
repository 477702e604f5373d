/// Where each bone of a figure is in a pose.
#pragma once

#include <vector>

#include "figures/figure.h"
#include "figures/transform.h"

namespace cinderpath {

/// Each takes a point of the rest pose to tiles from the ground point, before it is flattened.
struct PosedBones {
    std::vector<Transform> body;

    /// None unless the body has the hand that the weapon asks for.
    std::vector<Transform> weapon;
};

PosedBones poseBones(const Figure& figure, const Pose& pose);

/// Where a bone's pivot is drawn, in tiles from the ground point.
Vec3 placeOfBone(const Figure& figure, const Pose& pose, int bone);

/// Likewise for the weapon's tip, or else the right hand, the head or the ground point.
Vec3 placeOfTip(const Figure& figure, const Pose& pose);

}  // namespace cinderpath
