/// What the clips of a pose ask of each bone, before limbs are bent and bones are chained.
#pragma once

#include <vector>

#include "figures/pose.h"

namespace cinderpath {

struct Joint {
    Vec3 turn;
    Vec3 move;
    Vec3 reach;  ///< where a hand or a foot is to be
    Vec3 size{1, 1, 1};
};

/// One for each bone of the model. Tracks for bones that it lacks do nothing.
std::vector<Joint> jointsOf(const Model& model, const Pose& pose);

/// The ground that one cycle covers, in the model's units. Steps back and aside are shorter.
float strideOf(const Clip& clip, Heading heading);

}  // namespace cinderpath
