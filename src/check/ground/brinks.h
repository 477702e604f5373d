/// The places from which a leap could get a body somewhere that it cannot walk to.
#pragma once

#include <vector>

#include "check/ground/territory.h"

namespace cinderpath {

struct Brink {
    /// On the edge of the plan, or on the shore.
    Vec2 edge;

    /// A unit vector, away from the firm ground.
    Vec2 outward;

    /// As near to the edge as the body gets on foot. None in water or a crawlway.
    std::optional<Vec2> takeOff;

    /// Whether it is the edge of a hole, and so where a leap from elsewhere could arrive.
    bool isAtHole = false;
};

/// Whether it is a pit, or water, that the body cannot be in.
bool isHoleAt(Vec2 point, const Territory& territory);

/// For each patch of the territory's plan, a few to a tile along its edges.
std::vector<std::vector<Brink>> brinksOf(const Territory& territory);

}  // namespace cinderpath
