/// Reads the cells of tile layers, whole or in chunks, and gathers the tiles that they use.
#pragma once

#include <cstdint>
#include <unordered_map>

#include "io/tiled/format/tile_library.h"
#include "io/tiled/format/tiled_map.h"

namespace cinderpath {

class TileLayerReader {
public:
    /// Adds to the palette of `map`, whose layers must have passed `spendOnLayers`.
    TileLayerReader(TiledMap& map, TileLibrary& tiles, MapFiles& files)
        : map_(&map), tiles_(&tiles), files_(&files) {}

    /// A layer in chunks is cut down to its painted part. `offset` is in pixels.
    CellGrid read(const JsonNode& layer, Vec2 offset);

private:
    /// These two give a grid whose origin counts cells.
    CellGrid readBlock(const JsonNode& block, const JsonNode& layer, const JsonNode& sizeOwner);
    CellGrid readChunks(const JsonNode& chunks, const JsonNode& layer);

    std::uint32_t addToPalette(std::uint32_t id, const JsonNode& user);

    TiledMap* map_;
    TileLibrary* tiles_;
    MapFiles* files_;
    std::unordered_map<std::uint32_t, std::uint32_t> cellsById_;
};

/// The list of a layer's chunks, if that is where its cells are.
std::optional<JsonNode> chunksOf(const JsonNode& layer);

/// The `width` and `height` of a layer or a chunk, in cells.
Vec2 declaredSizeOf(const JsonNode& owner);

/// The box around the cells that are not empty, if there are any.
std::optional<Box> paintedPartOf(const CellGrid& grid);

/// Fails at `culprit` if `size`, in tiles or in cells, is over `mapSideLimit`.
void requireSideLimit(Vec2 size, const JsonNode& culprit);

}  // namespace cinderpath
