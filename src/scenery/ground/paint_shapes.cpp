/// The coats of what an author draws as shapes: pools, pits, low walls and crawlways.
#include <algorithm>

#include "art/noise.h"
#include "scenery/ground/coats.h"
#include "scenery/ground/cover.h"
#include "scenery/ground/melt.h"
#include "scenery/ground/shape_plan.h"
#include "scenery/wall_plan.h"

namespace cinderpath {
namespace {

/// In tiles: the pale edge round a pit, and how far down its face the light gives out.
constexpr float lipWidth = 0.2F;
constexpr float faceHeight = 1.25F;

/// In tiles on screen: how far below the floor a melt lies.
constexpr float dropToMelt = 0.8F;

/// A face begins this far down a wall's front, which is below the cornice.
constexpr float belowCornice = 0.63F;

/// In tiles on screen: how high a crawlway's roof is, and the parts of that.
constexpr float roofRise = 0.55F;
constexpr float lintelHeight = 0.2F;
constexpr float gratingFrameWidth = 0.1F;
constexpr float gratingBarWidth = 0.085F;
constexpr float gratingBarSpacing = 0.5F;

/// From 0 to 1, with about `bumps` to a tile. It goes on from chunk to chunk.
float noiseAt(const ChunkCanvas& canvas, int x, int y, float bumps, int seed) {
    constexpr float period = 64;
    const auto across = static_cast<float>(canvas.id.column * chunkTiles) + canvas.tilesTo(x);
    const auto down = static_cast<float>(canvas.id.row * chunkTiles) + canvas.tilesTo(y);
    return roughNoise(across / period, down / period, static_cast<int>(bumps * period), seed);
}

Vec3 colourInPit(const ChunkCanvas& canvas, Swatches& swatches, int x, int y,
                 const ShapeSample& sample) {
    const float down = sample.fromNorth;
    const float underLip = 0.55F + 0.45F * smoothStep(0.03F, 0.16F, down);

    // Even a pit of one cell must end in black, or it would be taken for a step.
    const float lit =
        smoothStep(faceHeight, -0.35F, down) * underLip * smoothStep(0.25F, 1.1F, sample.toSouth);
    const Vec3 face =
        canvas.colourOfFront(swatches.wallFront(), x, belowCornice + down) * (0.8F * lit);

    // A sliver of the east and west faces shows too. The near one never does.
    const float aside = smoothStep(0.42F, 0, sample.inset) * smoothStep(0.2F, 0.7F, sample.toSouth);

    // Red says where its floor shows, for whoever draws it to set glowing.
    const float depth = smoothStep(0.2F, 0.95F, sample.inset) * smoothStep(0.8F, 2, down);
    return Vec3{0.125F * depth, 0, 0} + face +
           canvas.colourOf(swatches.wallTop(), x, y) * (0.3F * aside * (1 - lit));
}

Vec3 colourInMoltenPit(const ChunkCanvas& canvas, Swatches& swatches, int x, int y,
                       const ShapeSample& sample, Vec3 hue) {
    // Even a pit of one cell must show its melt.
    const float drop = std::min(dropToMelt, 0.42F * (sample.fromNorth + sample.toSouth)) *
                       (0.85F + 0.3F * noiseAt(canvas, x, y, 2, 5));
    const float down = sample.fromNorth;
    if (down < drop) {
        const Vec3 stone = canvas.colourOfFront(swatches.wallFront(), x, belowCornice + down);
        const float share = down / drop;
        return stone * 0.16F + colourAtHeat(hue, length(stone) * 0.9F * share * share +
                                                     0.4F * smoothStep(0.8F, 1, share));
    }

    // The banks at its sides shade it, which sinks it below the floor.
    const Vec2 point = canvas.area.min + Vec2{canvas.tilesTo(x), canvas.tilesTo(y)};
    const float aside = smoothStep(0.34F, 0.06F, sample.inset) *
                        smoothStep(0.02F, 0.2F, sample.toSouth - sample.inset);
    const Vec3 melt = colourOfMelt(hue, point, aside);
    const Vec3 atFoot = blend(melt, colourAtHeat(hue, 1.4F), smoothStep(0.12F, 0, down - drop));
    return blend(atFoot, colourAtHeat(hue, 0.14F), 0.9F * aside);
}

/// Its bars run on the slant, so that it is not taken for a gate.
std::optional<Vec3> colourOfGrating(float across, float down) {
    constexpr Vec3 iron{0.36F, 0.33F, 0.33F};
    for (const float place : {across + down, down - across + chunkTiles}) {
        const float off =
            (std::fmod(place, gratingBarSpacing) - gratingBarSpacing / 2) / (gratingBarWidth / 2);
        if (std::abs(off) <= 1) {
            return iron * (1 - 0.8F * off);
        }
    }
    return std::nullopt;
}

}  // namespace

void paintPools(ChunkCanvas& canvas, Swatches& swatches) {
    const std::vector<GroundStyle>& grounds = canvas.scenery.styles->grounds;
    const auto water = std::ranges::find_if(grounds, &GroundStyle::isWater);
    if (water == grounds.end()) {
        return;
    }

    ShapePlan(canvas, canvas.scenery.pools).forEach([&](int x, int y, const ShapeSample& sample) {
        ChunkCanvas::Pixel& pixel = canvas.at(x, y);
        if (sample.inset < 0 || pixel.wetness > 0.5F) {
            return;
        }

        const float offshore = saturate(sample.inset / fullCover);
        const float underBank = 0.55F + 0.45F * smoothStep(0, 0.25F, sample.fromNorth);
        const Vec3 colour = canvas.colourOf(swatches.of(*water), x, y);
        pixel = {inShallows(colour, *water, offshore) * underBank, 1, offshore};
    });
}

void paintPits(ChunkCanvas& canvas, Swatches& swatches) {
    const std::optional<Glow>& melt = canvas.scenery.mood->melt;
    ShapePlan(canvas, canvas.scenery.pits).forEach([&](int x, int y, const ShapeSample& sample) {
        if (sample.inset < -2 * lipWidth) {
            return;
        }

        // The floor has broken away, but never so far that it hides where the drop is.
        const float inset =
            sample.inset - 0.16F * smoothStep(0.4F, 0.8F, noiseAt(canvas, x, y, 1.6F, 2));
        ChunkCanvas::Pixel& pixel = canvas.at(x, y);
        if (inset > 0) {
            pixel = {.colour = melt
                                   ? colourInMoltenPit(canvas, swatches, x, y, sample, hueOf(*melt))
                                   : colourInPit(canvas, swatches, x, y, sample),
                     .isPit = true};
            return;
        }

        const float lip = smoothStep(-1.3F * lipWidth, -0.5F * lipWidth, inset);
        const Vec3 stone = canvas.colourOf(swatches.wallTop(), x, y);
        const float brink = smoothStep(-0.08F, -0.03F, inset);

        // A pale lip would be lost against a melt, so there it is scorched.
        const float shade = melt ? 1 - 0.55F * lip + 0.6F * brink : 1 + 0.25F * lip + 1.1F * brink;
        pixel.colour = blend(pixel.colour, stone, lip * (0.5F + 0.5F * pixel.wetness)) * shade;
        pixel.wetness *= 1 - lip;
    });
}

void paintLowWalls(ChunkCanvas& canvas, Swatches& swatches) {
    const ShapePlan plan(canvas, canvas.scenery.lowWallShapes);
    plan.forEach([&](int x, int y, const ShapeSample& sample) {
        ChunkCanvas::Pixel& pixel = canvas.at(x, y);
        if (sample.inset < 0) {
            pixel.colour = pixel.colour * (1 - 0.55F * smoothStep(-0.3F, 0.05F, sample.inset));
            return;
        }

        const float front = std::min(static_cast<float>(lowWallFront) * 0.75F,
                                     (sample.fromNorth + sample.toSouth) / 2);
        if (sample.toSouth < front) {
            const float down = front - sample.toSouth;
            pixel = {canvas.colourOfFront(swatches.wallFront(), x, belowCornice + down) *
                     (0.75F - down)};
        } else {
            const bool isRim = std::min(sample.inset, sample.toSouth - front) < 0.05F;
            pixel = {canvas.colourOf(swatches.wallTop(), x, y) * (isRim ? 1.3F : 0.95F)};
        }
    });
}

void paintCrawlways(ChunkCanvas& canvas, Swatches& swatches, OverhangBuilder& overhang) {
    const auto pixelsOf = [&canvas](float tiles) {
        return static_cast<int>(tiles * static_cast<float>(canvas.density));
    };

    const ShapePlan plan(canvas, canvas.scenery.crawlways);
    plan.forEach([&](int x, int y, const ShapeSample& floor) {
        Vec3& ground = canvas.at(x, y).colour;
        ground = ground * (1 - 0.68F * smoothStep(-0.06F, 0.12F, floor.inset));

        const int row = y + pixelsOf(roofRise);
        const ShapeSample& roof = plan.at(x, row);
        const ShapeSample& lintel = plan.at(x, row - pixelsOf(lintelHeight));
        const float toFoot = roofRise + roof.toSouth;
        if (roof.inset > gratingFrameWidth) {
            if (const std::optional<Vec3> bar =
                    colourOfGrating(canvas.tilesTo(x), canvas.tilesTo(row))) {
                overhang.add(x, y, *bar, toFoot);
            }
        } else if (roof.inset > 0) {
            const float brightness = roof.inset < 0.04F ? 1.4F : 1.05F;
            overhang.add(x, y, canvas.colourOf(swatches.wallTop(), x, y) * brightness, toFoot);
        } else if (lintel.inset > 0) {
            const float down = std::max(0.0F, lintelHeight - lintel.toSouth);
            overhang.add(
                x, y,
                canvas.colourOfFront(swatches.wallFront(), x, 0.08F + down) * (0.75F - 1.5F * down),
                roofRise - down);
        }
    });
}

}  // namespace cinderpath
