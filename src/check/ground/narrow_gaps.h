/// Gaps between walls and props that look like a way through, but are too narrow to be one.
#pragma once

#include <array>
#include <vector>

#include "check/ground/territory.h"

namespace cinderpath {

struct NarrowGap {
    /// What is on either hand at its narrowest. Where two corners touch, they are the same.
    std::array<Vec2, 2> jambs;

    /// The nearest places on either side where a body fits.
    std::array<Vec2, 2> mouths;

    Vec2 middle() const { return lerp(jambs[0], jambs[1], 0.5); }
    double width() const { return distance(jambs[0], jambs[1]); }
};

/// Those too narrow for `radius` that can be walked up to in the territory, and would open new
/// ground or save a long way round. Doors count as open.
std::vector<NarrowGap> findNarrowGaps(const Territory& territory, double radius);

}  // namespace cinderpath
