/// A chunk while it is being painted.
#pragma once

#include <algorithm>
#include <vector>

#include "art/bitmap.h"
#include "scenery/chunk.h"
#include "scenery/ground/swatch.h"

namespace cinderpath {

struct ChunkCanvas {
    struct Pixel {
        Vec3 colour;

        /// How much of it is water, and how far from the shore, both from 0 to 1.
        float wetness = 0;
        float offshore = 1;

        bool isPit = false;
    };

    const Scenery& scenery;
    ChunkId id;

    /// In pixels a tile.
    int density = 0;

    int side = chunkTiles * density;
    Box area = areaOf(scenery, id);
    std::vector<Pixel> pixels = std::vector<Pixel>(static_cast<std::size_t>(side) * side);

    Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * side + x]; }

    /// The middle of a pixel, in tiles from the chunk's corner.
    float tilesTo(int pixel) const {
        return (static_cast<float>(pixel) + 0.5F) / static_cast<float>(density);
    }

    /// The colour that a swatch has at a pixel.
    Vec3 colourOf(const Swatch& swatch, int x, int y) const {
        return toVec3(swatch.at(swatchStart(id.column) + x, swatchStart(id.row) + y).colour);
    }

    /// The same for a wall's front, `down` tiles from the top of that.
    Vec3 colourOfFront(const Swatch& front, int x, float down) const {
        const auto row = static_cast<int>(down * static_cast<float>(density));
        return toVec3(
            front.at(swatchStart(id.column) + x, std::min(row, front.height() - 1)).colour);
    }

    /// Where the chunk's first pixel is in a swatch, for the chunk's column or row.
    int swatchStart(int chunk) const {
        constexpr int chunksPerSwatch = swatchTiles / chunkTiles;
        return (chunk % chunksPerSwatch + chunksPerSwatch) % chunksPerSwatch * side;
    }
};

}  // namespace cinderpath
