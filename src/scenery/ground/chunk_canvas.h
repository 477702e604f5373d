/// A chunk while it is being painted, and the coats that go on it in turn.
#pragma once

#include <map>
#include <vector>

#include "art/bitmap.h"
#include "scenery/chunk.h"
#include "scenery/ground/swatch.h"
#include "scenery/prop_layout.h"
#include "scenery/prop_pictures.h"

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

/// A part of a wall's picture that may hide what is north of the wall.
struct OverhangPiece {
    Box area;

    /// It is in front of whatever stands north of this.
    double foot = 0;
};

struct Overhang {
    /// Of the whole chunk, and clear but for the pieces. Empty if there are none.
    Bitmap picture;

    std::vector<OverhangPiece> pieces;
};

class OverhangBuilder {
public:
    /// The canvas must outlive it.
    explicit OverhangBuilder(const ChunkCanvas& canvas) : canvas_(&canvas) {}

    /// The pixel is in front of what stands less than `toFoot` tiles south of it.
    void add(int x, int y, Vec3 colour, float toFoot);

    Overhang take();

private:
    const ChunkCanvas* canvas_;
    Overhang overhang_;
    std::map<int, float> feet_;
};

void paintGrounds(ChunkCanvas& canvas, Swatches& swatches);
void paintPools(ChunkCanvas& canvas, Swatches& swatches);
void paintFlatProps(ChunkCanvas& canvas, PropLayout& layout, PropPictures& pictures);

/// Where the props stand that may show on `area`, or throw a shadow on it.
Box areaOfCasters(const Box& area, std::optional<Vec2> sunShadow);

/// Broad stains, and the shadows of all that never moves.
void paintShade(ChunkCanvas& canvas, PropLayout& layout, PropPictures& pictures);

void paintPits(ChunkCanvas& canvas, Swatches& swatches);
void paintLowWalls(ChunkCanvas& canvas, Swatches& swatches);
void paintWalls(ChunkCanvas& canvas, Swatches& swatches, OverhangBuilder& overhang);

/// A dim floor, and over it a grating in a frame of stone.
void paintCrawlways(ChunkCanvas& canvas, Swatches& swatches, OverhangBuilder& overhang);

}  // namespace cinderpath
