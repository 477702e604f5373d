/// Which bones of a model are its head and limbs: where a wound shows, and what a blow takes off.
#pragma once

#include <array>
#include <bitset>

#include "figures/figure.h"

namespace cinderpath {

/// In the order of `BodyPart`.
using BodyParts = std::bitset<bodyPartNames.size()>;

constexpr BodyParts onlyPart(BodyPart part) {
    return {1U << static_cast<unsigned>(part)};
}

/// The part that a bone moves with. A leg is one leg, and what is no other part is the torso.
BodyPart partOfBone(const Model& model, int bone);

/// It has no triangles if the model has none of them.
Mesh withOnly(const Mesh& whole, BodyParts parts);

/// The middle of each part, in tiles from the ground point. One that is missing is at the torso's.
std::array<Vec3, bodyPartNames.size()> placesOfParts(const Figure& figure, const Pose& pose);

}  // namespace cinderpath
