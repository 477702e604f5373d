#include "scenery/chunk.h"

namespace cinderpath {

ChunkId chunkAt(const Scenery& scenery, Vec2 point) {
    const Vec2 place = (point - scenery.grounds.origin) / chunkTiles;
    return {static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.y))};
}

Box areaOf(const Scenery& scenery, ChunkId chunk) {
    const Vec2 corner = scenery.grounds.cornerOf(chunk.column * chunkTiles, chunk.row * chunkTiles);
    return {corner, corner + Vec2{chunkTiles, chunkTiles}};
}

std::vector<ChunkId> chunksOver(const Scenery& scenery, const Box& area) {
    const ChunkId first = chunkAt(scenery, area.min);
    const ChunkId last = chunkAt(scenery, area.max);

    std::vector<ChunkId> chunks;
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
            chunks.push_back({column, row});
        }
    }
    return chunks;
}

}  // namespace cinderpath
