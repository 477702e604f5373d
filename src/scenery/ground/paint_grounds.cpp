#include <algorithm>
#include <array>

#include "art/noise.h"
#include "scenery/ground/chunk_canvas.h"
#include "scenery/ground/field.h"

namespace cinderpath {
namespace {

/// A cover runs from minus this, well outside a ground, through 0 at its edge, to this.
constexpr float fullCover = 0.5F;

/// In cells round a chunk: one for the roots of stones, and one for smoothing.
constexpr int margin = 2;

bool liesUnder(const GroundStyle* a, const GroundStyle* b) {
    return std::pair(a->level, a) < std::pair(b->level, b);
}

/// The cells round a chunk that one ground is laid on: its own, and those next to them whose ground
/// lies on top, so that it shows where that one frays.
class Spread {
public:
    Spread(const ChunkCanvas& canvas, const GroundStyle& ground) {
        for (int index = 0; index < side * side; ++index) {
            const int column = canvas.id.column * chunkTiles + index % side - margin;
            const int row = canvas.id.row * chunkTiles + index / side - margin;

            bool isNear = false;
            for (int near = 0; near < 9; ++near) {
                isNear |=
                    &canvas.scenery.groundOf(column + near % 3 - 1, row + near / 3 - 1) == &ground;
            }
            cells_.at(index) = isNear && !liesUnder(&canvas.scenery.groundOf(column, row), &ground);
        }
    }

    bool has(int column, int row) const {
        const auto place = [](int cell) { return std::clamp(cell + margin, 0, side - 1); };
        return cells_[place(row) * side + place(column)];
    }

    /// The distance to the nearest side of a cell across which the ground ends.
    float straightCoverAt(float x, float y) const {
        const int column = static_cast<int>(std::floor(x));
        const int row = static_cast<int>(std::floor(y));
        const float across = x - static_cast<float>(column);
        const float down = y - static_cast<float>(row);
        const std::array gapsAcross{across, 0.0F, 1 - across};
        const std::array gapsDown{down, 0.0F, 1 - down};

        float nearest = fullCover;
        for (int near = 0; near < 9; ++near) {
            if (has(column + near % 3 - 1, row + near / 3 - 1) != has(column, row)) {
                nearest = std::min(nearest, std::max(gapsAcross[near % 3], gapsDown[near / 3]));
            }
        }
        return has(column, row) ? nearest : -nearest;
    }

    /// With the corners of cells rounded off, and the edge pushed about by `fray`.
    float raggedCoverAt(float x, float y, float fray) const {
        const int column = static_cast<int>(std::floor(x));
        const int row = static_cast<int>(std::floor(y));
        const std::array across = weightsAt(x - static_cast<float>(column));
        const std::array down = weightsAt(y - static_cast<float>(row));

        float share = 0;
        for (int near = 0; near < 9; ++near) {
            if (has(column + near % 3 - 1, row + near / 3 - 1)) {
                share += across[near % 3] * down[near / 3];
            }
        }

        // The fray dies away from the edge, so a chunk with no edge in it matches its neighbours.
        const float pushed = share + fray * saturate(6 * share * (1 - share));
        return saturate(pushed) - fullCover;
    }

private:
    static constexpr int side = chunkTiles + 2 * margin;

    /// Of the cell before, its own and the one after. It is half a straight blend, which keeps lone
    /// cells, and half a spline, which smooths stairs into slopes.
    static std::array<float, 3> weightsAt(float place) {
        const float before = std::max(0.5F - place, 0.0F) / 2 + (1 - place) * (1 - place) / 4;
        const float after = std::max(place - 0.5F, 0.0F) / 2 + place * place / 4;
        return {before, 1 - before - after, after};
    }

    std::array<bool, std::size_t{side} * side> cells_{};
};

Field<float> coverOf(const ChunkCanvas& canvas, const GroundStyle& ground) {
    constexpr float noisePeriod = 64;
    const Spread spread(canvas, ground);
    const auto left = static_cast<float>(canvas.id.column * chunkTiles);
    const auto top = static_cast<float>(canvas.id.row * chunkTiles);

    Field<float> cover(1);
    cover.forEach([&](float& value, float x, float y) {
        if (ground.edge == Edge::Straight) {
            value = spread.straightCoverAt(x, y);
            return;
        }

        const float noise =
            roughNoise((left + x) / noisePeriod, (top + y) / noisePeriod, 70, ground.level);
        value = spread.raggedCoverAt(x, y, (noise - 0.5F) * 0.75F);
    });
    return cover;
}

/// From the lowest up.
std::vector<const GroundStyle*> groundsNear(const ChunkCanvas& canvas) {
    std::vector<const GroundStyle*> grounds;
    for (int row = -margin; row < chunkTiles + margin; ++row) {
        for (int column = -margin; column < chunkTiles + margin; ++column) {
            const GroundStyle* ground = &canvas.scenery.groundOf(
                canvas.id.column * chunkTiles + column, canvas.id.row * chunkTiles + row);
            if (std::ranges::count(grounds, ground) == 0) {
                grounds.push_back(ground);
            }
        }
    }
    std::ranges::sort(grounds, liesUnder);
    return grounds;
}

/// A straight edge has a hem.
Vec3 hemmed(Vec3 colour, const GroundStyle& ground, float cover) {
    if (ground.pattern == Pattern::Weave && cover < 0.26F) {
        const bool isBraid = (cover > 0.06F && cover < 0.14F) || cover > 0.22F;
        const float thread = 0.55F + length(colour);
        colour = (isBraid ? ground.detailColour * 0.85F : ground.secondColour) * thread;
    }
    return colour * (0.4F + 0.6F * smoothStep(0.01F, 0.05F, cover));
}

/// Lays one pixel of a ground over what is there. `rootCover` is that at its blade or stone's root.
void layPixel(ChunkCanvas::Pixel& pixel, const GroundStyle& ground, Vec3 colour, float cover,
              float rootCover) {
    float opacity = 0;
    float shadow = 0.42F * smoothStep(-0.2F, 0.02F, cover);
    if (ground.edge == Edge::Straight) {
        opacity = cover > 0 ? 1 : 0;
        colour = hemmed(colour, ground, cover);
    } else if (ground.edge == Edge::Soft) {
        opacity = smoothStep(-0.4F, 0.4F, cover);
        opacity *= smoothStep(0.5F, 0.1F, length(pixel.colour) * (1 - opacity) * 0.6F);
        shadow = 0;
    } else if (ground.pattern == Pattern::Slabs || ground.pattern == Pattern::Cobbles) {
        opacity = rootCover > 0 ? 1 : 0;
        shadow = 0;
    } else {
        opacity = smoothStep(-0.015F, 0.015F, rootCover);
    }

    pixel.colour = blend(pixel.colour * (1 - shadow), colour, opacity);
    pixel.wetness = blend(pixel.wetness, ground.isWater() ? 1.0F : 0.0F, opacity);
    if (!ground.isWater()) {
        pixel.offshore = std::min(pixel.offshore, saturate(-cover / fullCover));
    }
}

void layGround(ChunkCanvas& canvas, const GroundStyle& ground, const Swatch& swatch) {
    const Field<float> covers = coverOf(canvas, ground);
    const int left = canvas.swatchStart(canvas.id.column);
    const int top = canvas.swatchStart(canvas.id.row);

    for (int y = 0; y < canvas.side; ++y) {
        for (int x = 0; x < canvas.side; ++x) {
            const float cover = covers.at(canvas.tilesTo(x), canvas.tilesTo(y));
            if (cover < 0.001F - fullCover) {
                continue;
            }

            const Swatch::Texel& texel = swatch.at(left + x, top + y);
            const float rootCover =
                cover > fullCover - 0.001F
                    ? cover
                    : covers.at(
                          canvas.tilesTo(x) + static_cast<float>(texel.toRootX) / grainsPerTile,
                          canvas.tilesTo(y) + static_cast<float>(texel.toRootY) / grainsPerTile);
            layPixel(canvas.at(x, y), ground, toVec3(texel.colour), cover, rootCover);
        }
    }
}

/// Square by square, with no edges. It leaves nothing bare where three grounds fray at once.
void fillCells(ChunkCanvas& canvas, Swatches& swatches) {
    const int left = canvas.swatchStart(canvas.id.column);
    const int top = canvas.swatchStart(canvas.id.row);
    for (int cell = 0; cell < chunkTiles * chunkTiles; ++cell) {
        const int column = cell % chunkTiles;
        const int row = cell / chunkTiles;
        const GroundStyle& ground = canvas.scenery.groundOf(canvas.id.column * chunkTiles + column,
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

/// The bed shows through near the shore.
void tintShallows(ChunkCanvas& canvas, const GroundStyle& water) {
    for (ChunkCanvas::Pixel& pixel : canvas.pixels) {
        const float shallow = pixel.wetness * smoothStep(1, 0.1F, pixel.offshore);
        pixel.colour = blend(pixel.colour, water.detailColour * 0.75F, shallow * 0.65F);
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
        layGround(canvas, *ground, swatches.of(*ground));
    }
    if (const auto water = std::ranges::find_if(grounds, &GroundStyle::isWater);
        water != grounds.end()) {
        tintShallows(canvas, **water);
    }
}

}  // namespace cinderpath
