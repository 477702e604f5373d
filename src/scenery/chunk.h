/// The square pieces in which a map is dressed, so that only what comes into view is made.
#pragma once

#include <compare>
#include <vector>

#include "content/look/scenery.h"

namespace cinderpath {

/// A chunk's side, in tiles.
constexpr int chunkTiles = 4;

struct ChunkId {
    int column = 0;
    int row = 0;

    friend auto operator<=>(const ChunkId&, const ChunkId&) = default;
};

ChunkId chunkAt(const Scenery& scenery, Vec2 point);
Box areaOf(const Scenery& scenery, ChunkId chunk);

/// Row by row.
std::vector<ChunkId> chunksOver(const Scenery& scenery, const Box& area);

}  // namespace cinderpath
