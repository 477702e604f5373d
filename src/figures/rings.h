/// Every solid is a stack of rings, closed at both ends by a ring of no size.
#pragma once

#include <vector>

#include "content/look/model.h"

namespace cinderpath {

struct Rings {
    int sides = 0;

    /// Ring after ring, about the part's own origin.
    std::vector<Vec3> points;

    int count() const { return static_cast<int>(points.size()) / sides; }
};

/// `seed` decides what is rough or ragged.
Rings ringsOf(const Part& part, int seed);

}  // namespace cinderpath
