/// A made-up land of any size, as dense as a real level: halls, crags, ponds and what is in them.
#pragma once

#include <cstdint>
#include <vector>

#include "core/vec2.h"

namespace cinderpath {

enum class LandCell : std::uint8_t { Grass, Paving, Water, Wall };
enum class LandThing : std::uint8_t { Door, Monster, Item, Tree, Rock, Litter };

struct LandSpot {
    LandThing thing{};

    /// The middle of a cell, in tiles.
    Vec2 at;
};

struct SampleLand {
    int side = 0;

    /// Row by row.
    std::vector<LandCell> cells;
    std::vector<LandSpot> spots;
};

/// The same for the same side.
SampleLand makeSampleLand(int side);

}  // namespace cinderpath
