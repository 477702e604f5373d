/// Weighs a way through water or a crawlway against the longer way round it.
#pragma once

#include "core/ground_index.h"
#include "nav/nav_mesh.h"

namespace cinderpath {

/// What one walker can cross, and how fast.
struct RouteTiming {
    const NavMesh& whole;

    /// Without the slow ground. It is `whole` itself if there is none.
    const NavMesh& quick;

    const GroundIndex& ground;
    double waterPace = 1;
    double crawlwayPace = 1;

    /// It ends where the shortest route does, and never takes longer than that one.
    Route quickestRoute(Vec2 from, Vec2 to) const;
};

}  // namespace cinderpath
