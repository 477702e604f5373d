/// The patterns of ground and masonry, as colour and relief at any point. They repeat every
/// `swatchTiles`, and are measured in grains so that they look the same at any resolution.
#pragma once

#include <functional>

#include "content/look/scenery_styles.h"

namespace cinderpath {

constexpr int swatchTiles = 8;
constexpr float grainsPerTile = 48;
constexpr float swatchGrains = swatchTiles * grainsPerTile;

struct Grain {
    Vec3 colour;
    float height = 0;

    /// The way to the root of the blade or the middle of the stone that this is part of. Where a
    /// ground ends, each blade or stone is there whole or not at all.
    float toRootX = 0;
    float toRootY = 0;
};

using GrainAt = std::function<Grain(float x, float y)>;

// The style must outlive what these return.
GrainAt slabsOf(const GroundStyle& style);
GrainAt cobblesOf(const GroundStyle& style);
GrainAt chequersOf(const GroundStyle& style);
GrainAt soilOf(const GroundStyle& style);
GrainAt bladesOf(const GroundStyle& style);
GrainAt ripplesOf(const GroundStyle& style);
GrainAt planksOf(const GroundStyle& style);
GrainAt weaveOf(const GroundStyle& style);

/// `y` goes down from the top of the wall.
GrainAt wallFrontOf(const Mood& mood);
GrainAt wallTopOf(const Mood& mood);

}  // namespace cinderpath
