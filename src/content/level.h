/// A place as the simulation needs it: its terrain, and what stands where. Units are tiles.
#pragma once

#include <string>
#include <vector>

#include "content/ids.h"
#include "core/terrain.h"

namespace cinderpath {

struct Placement {
    /// Unique in its level, and never empty. Traces and scenarios use it.
    std::string name;

    KindId kind{};

    /// The centre.
    Vec2 at;

    /// For a door, half of the box that it fills.
    Vec2 halfSize;

    /// For a lever, the names of the doors that it moves.
    std::vector<std::string> opens;
};

struct Level {
    Terrain terrain;

    /// Where the hero begins: a point on which the hero fits.
    Vec2 start;

    /// The hero is not among them until a playthrough adds it.
    std::vector<Placement> placements;
};

class Catalog;

/// The terrain as it is when the level begins, with each door a solid.
Terrain withDoorsShut(const Level& level, const Catalog& catalog);

}  // namespace cinderpath
