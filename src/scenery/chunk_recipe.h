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

/// It points into no scenery. Two that are equal, at one density, give the same pixels.
struct ChunkRecipe {
    Box area;

    SwatchLook walls;
    float wallTops = 0;
    bool hasLowWalls = false;
    std::optional<Vec2> sunShadow;

    /// Each with its name, edge and level.
    std::vector<std::tuple<SwatchLook, std::string, Edge, int>> grounds;

    /// In and round the chunk: an index into `grounds`, and whether a wall stands there.
    std::vector<std::pair<std::size_t, bool>> cells;

    /// Walls, pits, crawlways, pools and low walls.
    std::array<std::vector<Polygon>, 5> shapes;

    /// Each one's picture, place, facing, radius and half size, and whether it is flat or mounted.
    std::vector<std::tuple<std::shared_ptr<const Bitmap>, Vec2, std::optional<Vec2>, double, Vec2,
                           bool, bool>>
        props;

    friend bool operator==(const ChunkRecipe&, const ChunkRecipe&) = default;
};

ChunkRecipe recipeOf(const Scenery& scenery, ChunkId chunk, PropLayout& layout,
                     PropPictures& pictures);

}  // namespace cinderpath
