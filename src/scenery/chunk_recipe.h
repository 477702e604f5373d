/// All that the picture of a chunk depends on, so that one which an edit has not touched is kept.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "scenery/ground/swatch.h"
#include "scenery/prop_layout.h"
#include "scenery/prop_pictures.h"

namespace cinderpath {

/// What a prop leaves on the ground: itself if it is flat, and otherwise its shadows.
struct PropOnGround {
    std::shared_ptr<const Bitmap> picture;
    Vec2 at;
    std::optional<Vec2> facing;
    double radius = 0;
    Vec2 halfSize;
    bool isFlat = false;
    bool isMounted = false;

    /// The colours of one that stands make no difference.
    bool operator==(const PropOnGround& other) const;
};

/// It points into no scenery. Two that are equal, at one density, give the same pixels.
struct ChunkRecipe {
    Box area;

    SwatchLook walls;
    float wallTops = 0;
    bool hasLowWalls = false;
    std::optional<Vec2> sunShadow;
    std::optional<Vec3> hueOfMelt;

    /// Each with its name, edge and level.
    std::vector<std::tuple<SwatchLook, std::string, Edge, int>> grounds;

    /// In and round the chunk: an index into `grounds`, and whether a wall stands there.
    std::vector<std::pair<std::size_t, bool>> cells;

    /// Walls, pits, crawlways, pools and low walls.
    std::array<std::vector<Polygon>, 5> shapes;

    std::vector<PropOnGround> props;

    friend bool operator==(const ChunkRecipe&, const ChunkRecipe&) = default;
};

ChunkRecipe recipeOf(const Scenery& scenery, ChunkId chunk, PropLayout& layout,
                     PropPictures& pictures);

}  // namespace cinderpath
