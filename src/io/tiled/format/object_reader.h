/// Reads the objects of object layers, with all that they inherit.
#pragma once

#include "io/tiled/format/tile_library.h"
#include "io/tiled/format/tiled_map.h"

namespace cinderpath {

/// Fails at `culprit` if any of `points`, which are in tiles, is past `coordinateLimit`.
void requireWithinLimit(std::span<const Vec2> points, const JsonNode& culprit);

struct ObjectReader {
    MapFiles& files;
    PropertyReader& properties;
    TileLibrary& tiles;
    double pixelsPerTile;

    /// `layerOffset` is in pixels.
    TiledObject read(const JsonNode& node, Vec2 layerOffset) const;
};

}  // namespace cinderpath
