/// Maps that nobody would draw: slanted, thin and touching walls, and doors among them.
#pragma once

#include <vector>

#include "core/rng.h"
#include "core/terrain.h"

namespace cinderpath {

/// In tiles. It is more than one square of the navmesh, so that routes cross the seams.
constexpr int randomMapSide = 20;

struct RandomMap {
    std::vector<Polygon> walls;

    /// The centres of the cells that doors fill.
    std::vector<Vec2> doors;

    /// Low cover, water, pits and crawlways alone. `randomMap` leaves it empty.
    Terrain ground;

    Terrain terrain() const;
    Terrain terrainWithDoorsShut() const;
};

RandomMap randomMap(Rng& rng);

/// Patches of low cover, water, pit and crawlway, or on one map in four none.
Terrain randomGround(Rng& rng);

/// A whole cell, a slanted slab, a sliver or a spike, which starts within `bounds`.
Polygon randomWall(Rng& rng, const Box& bounds);

/// Anywhere on a random map, walls included.
Vec2 randomSpot(Rng& rng);

/// `options` must not be empty.
template <typename Options>
auto oneOf(Rng& rng, const Options& options) {
    return options[rng.next() % options.size()];
}

}  // namespace cinderpath
