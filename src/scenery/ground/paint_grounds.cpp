/// The coat of grounds: each is laid over those beneath it, with its own sort of edge.
#include <algorithm>

#include "art/noise.h"
#include "scenery/ground/coats.h"
#include "scenery/ground/cover.h"

namespace cinderpath {
namespace {

/// A straight edge has a hem.
Vec3 hemmed(Vec3 colour, const GroundStyle& ground, float cover) {
    if (ground.pattern == GroundPattern::Weave && cover < 0.26F) {
        const bool isBraid = (cover > 0.06F && cover < 0.14F) || cover > 0.22F;
        const float thread = 0.55F + length(colour);
        colour = (isBraid ? ground.detailColour * 0.85F : ground.secondColour) * thread;
    }
    return colour * (0.4F + 0.6F * smoothStep(0.01F, 0.05F, cover));
}

/// One ground, as it is laid over those beneath it.
class Coat {
public:
    Coat(const ChunkCanvas& canvas, const GroundStyle& ground, const Swatch& swatch)
        : canvas_(&canvas), ground_(&ground), swatch_(&swatch), covers_(coverOf(canvas, ground)) {}

    void lay(ChunkCanvas::Pixel& pixel, int x, int y) const {
        const float cover = covers_.at(canvas_->tilesTo(x), canvas_->tilesTo(y));
        if (cover < nearlyNone && !isPaved()) {
            return;
        }

        Vec3 colour = toVec3(texelAt(x, y).colour);
        const float opacity = ground_->edge == Edge::Soft
                                  ? softOpacityOf(colour, pixel.colour, cover)
                                  : hardOpacityAt(x, y, cover);
        if (ground_->edge == Edge::Straight) {
            colour = hemmed(colour, *ground_, cover);
        }

        const float shadow = opacity < 1 ? shadowAt(x, y, cover) : 0;
        pixel.colour = blend(pixel.colour * (1 - shadow), colour, opacity);
        pixel.wetness = blend(pixel.wetness, ground_->isWater() ? 1.0F : 0.0F, opacity);

        // A jetty stands over the water, and is no shore.
        if (!ground_->isWater() && ground_->pattern != GroundPattern::Planks) {
            pixel.offshore = std::min(pixel.offshore, saturate(-cover / fullCover));
        }
    }

private:
    static constexpr float nearlyNone = 0.001F - fullCover;

    bool isPaved() const {
        return ground_->edge == Edge::Ragged && (ground_->pattern == GroundPattern::Slabs ||
                                                 ground_->pattern == GroundPattern::Cobbles);
    }

    const Swatch::Texel& texelAt(int x, int y) const {
        return swatch_->at(wrapped(left_ + x, swatch_->width()),
                           wrapped(top_ + y, swatch_->height()));
    }

    /// That at the root of the blade, or the middle of the stone, which the pixel is part of.
    float rootCoverAt(int x, int y) const {
        const Swatch::Texel& texel = texelAt(x, y);
        return covers_.at(canvas_->tilesTo(x) + static_cast<float>(texel.toRootX) / grainsPerTile,
                          canvas_->tilesTo(y) + static_cast<float>(texel.toRootY) / grainsPerTile);
    }

    float hardOpacityAt(int x, int y, float cover) const {
        if (isPaved()) {
            return rootCoverAt(x, y) > 0 ? 1 : 0;
        }
        if (ground_->edge == Edge::Straight || cover > -nearlyNone) {
            return cover > 0 ? 1 : 0;
        }
        return smoothStep(-0.015F, 0.015F, rootCoverAt(x, y));
    }

    /// It creeps furthest where it is thick, and along the dark cracks of what is beneath.
    float softOpacityOf(Vec3 own, Vec3 beneath, float cover) const {
        const float usual = length(ground_->colour + ground_->secondColour) / 2;
        const float vigour = length(own) / (usual + 0.01F) - length(beneath) - 0.35F;
        return smoothStep(
            -0.2F, 0.4F,
            cover + vigour * saturate((cover - nearlyNone) * 2.5F) * (fullCover - cover) * 1.5F);
    }

    /// What it throws on the ground beneath, away from the key light.
    float shadowAt(int x, int y, float cover) const {
        if (ground_->edge == Edge::Soft) {
            return 0;
        }
        if (isPaved()) {
            const int step = canvas_->density / 20 + 1;
            return (rootCoverAt(x - step / 2, y - step) > 0 ? 0.4F : 0) +
                   (rootCoverAt(x - step, y - 2 * step) > 0 ? 0.22F : 0);
        }
        if (ground_->pattern == GroundPattern::Planks) {
            cover = covers_.at(canvas_->tilesTo(x) - 0.08F, canvas_->tilesTo(y) - 0.2F);
        }
        return 0.42F * smoothStep(-0.2F, 0.02F, cover);
    }

    const ChunkCanvas* canvas_;
    const GroundStyle* ground_;
    const Swatch* swatch_;
    Field<float> covers_;
    int left_ = canvas_->swatchStart(canvas_->id.column);
    int top_ = canvas_->swatchStart(canvas_->id.row);
};

const GroundStyle& lowestAround(const Scenery& scenery, int column, int row) {
    const GroundStyle* lowest = &scenery.groundOf(column, row);
    for (int near = 0; near < 9; ++near) {
        lowest = std::min(lowest, &scenery.groundOf(column + near % 3 - 1, row + near / 3 - 1),
                          liesUnder);
    }
    return *lowest;
}

/// Square by square, with no edges. It is what shows where everything above it has frayed away.
void fillCells(ChunkCanvas& canvas, Swatches& swatches) {
    const int left = canvas.swatchStart(canvas.id.column);
    const int top = canvas.swatchStart(canvas.id.row);
    for (int cell = 0; cell < chunkTiles * chunkTiles; ++cell) {
        const int column = cell % chunkTiles;
        const int row = cell / chunkTiles;
        const GroundStyle& ground =
            lowestAround(canvas.scenery, canvas.id.column * chunkTiles + column,
                         canvas.id.row * chunkTiles + row);
        const Swatch& swatch = swatches.of(ground);
        for (int y = row * canvas.density; y < (row + 1) * canvas.density; ++y) {
            for (int x = column * canvas.density; x < (column + 1) * canvas.density; ++x) {
                canvas.at(x, y) = {toVec3(swatch.at(left + x, top + y).colour),
                                   ground.isWater() ? 1.0F : 0.0F};
            }
        }
    }
}

void tintShallows(ChunkCanvas& canvas, const GroundStyle& water) {
    for (ChunkCanvas::Pixel& pixel : canvas.pixels) {
        pixel.colour =
            blend(pixel.colour, inShallows(pixel.colour, water, pixel.offshore), pixel.wetness);
    }
}

}  // namespace

void paintGrounds(ChunkCanvas& canvas, Swatches& swatches) {
    fillCells(canvas, swatches);

    const std::vector<const GroundStyle*> grounds = groundsNear(canvas);
    if (grounds.size() == 1) {
        return;
    }

    for (const GroundStyle* ground : grounds) {
        const Coat coat(canvas, *ground, swatches.of(*ground));
        for (int y = 0; y < canvas.side; ++y) {
            for (int x = 0; x < canvas.side; ++x) {
                coat.lay(canvas.at(x, y), x, y);
            }
        }
    }
    if (const auto water = std::ranges::find_if(grounds, &GroundStyle::isWater);
        water != grounds.end()) {
        tintShallows(canvas, **water);
    }
}

}  // namespace cinderpath
