/// The only places at which a shortest path can bend: the outer corners of walls and gates. Private
/// to `nav`.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "nav/search/face_map.h"

namespace cinderpath {

/// The directions between two others, both included, that are less than half a turn apart.
struct Wedge {
    Vec2 left;
    Vec2 right;

    bool holds(Vec2 direction) const {
        return cross(left, direction) >= 0 && cross(direction, right) >= 0;
    }
};

/// A line that touches a corner and does not enter its wall runs through two opposite wedges, which
/// are the corner's wings. A shortest path comes in by one and leaves by the other. Corner `n` has
/// wing `2n`, along which the wall is on the left, and wing `2n + 1`.
using Wing = std::uint32_t;

constexpr std::uint32_t cornerOf(Wing wing) {
    return wing / 2;
}

constexpr std::array<Wing, 2> wingsOf(std::uint32_t corner) {
    return {2 * corner, 2 * corner + 1};
}

constexpr Wing otherWing(Wing wing) {
    return wing ^ 1U;
}

struct MeshCorner {
    Vec2 at;

    /// The first wing.
    Wedge onward;

    Wedge wedgeOf(Wing wing) const {
        return wing % 2 == 0 ? onward : Wedge{-onward.left, -onward.right};
    }
};

struct MeshCorners {
    std::vector<MeshCorner> all;

    /// For each corner, the faces round it.
    Buckets<std::uint32_t> faces;

    /// For each of the map's sides, by its number, the corners at its start.
    Buckets<std::uint32_t> atSide;
};

MeshCorners cornersIn(const FaceMap& map);

}  // namespace cinderpath
