#include "scenery/ground/swatch.h"

#include <algorithm>
#include <array>

#include "art/bitmap.h"

namespace cinderpath {
namespace {

GrainAt patternOf(const GroundStyle& style) {
    // In the order of `GroundPattern`.
    constexpr std::array makers{slabsOf,   cobblesOf, soilOf,  bladesOf,
                                ripplesOf, planksOf,  weaveOf, chequersOf};
    return makers.at(static_cast<std::size_t>(style.pattern))(style);
}

Swatch swatchOf(const SwatchLook& look, int density) {
    if (look.use == SwatchLook::Use::Ground) {
        const GroundStyle style{.pattern = look.pattern,
                                .colour = look.colour,
                                .secondColour = look.secondColour,
                                .detailColour = look.detailColour};
        return {patternOf(style), density};
    }

    constexpr int tallestFront = 2;
    const Mood mood{.wallColour = look.colour, .wallSecondColour = look.secondColour};
    return look.use == SwatchLook::Use::WallFront ? Swatch(wallFrontOf(mood), density, tallestFront)
                                                  : Swatch(wallTopOf(mood), density);
}

}  // namespace

Swatch::Swatch(const GrainAt& grainAt, int density, int tilesDown)
    : width_(swatchTiles * density), height_(tilesDown * density) {
    const float step = grainsPerTile / static_cast<float>(density);
    const auto grainsOfRow = [&](int y) {
        std::vector<Grain> row;
        row.reserve(width_);
        for (int x = 0; x < width_; ++x) {
            row.push_back(grainAt((static_cast<float>(x) + 0.5F) * step,
                                  (static_cast<float>(y % height_) + 0.5F) * step));
        }
        return row;
    };

    texels_.reserve(static_cast<std::size_t>(width_) * height_);
    std::vector<Grain> row = grainsOfRow(0);
    for (int y = 0; y < height_; ++y) {
        std::vector<Grain> below = grainsOfRow(y + 1);
        for (int x = 0; x < width_; ++x) {
            // The key light comes from the top left, as it does for figures.
            const Grain& grain = row[x];
            const Vec3 normal = unitOf({grain.height - row[(x + 1) % width_].height,
                                        grain.height - below[x].height, step});
            texels_.push_back({toColour(grain.colour * (1 - 0.4F * normal.x - 0.7F * normal.y)),
                               static_cast<std::int8_t>(std::lround(grain.toRootX)),
                               static_cast<std::int8_t>(std::lround(grain.toRootY))});
        }
        row = std::move(below);
    }
}

SwatchLook lookOf(const GroundStyle& style) {
    return {SwatchLook::Use::Ground, style.pattern, style.colour, style.secondColour,
            style.detailColour};
}

SwatchLook lookOfWalls(const Mood& mood, SwatchLook::Use use) {
    return {.use = use, .colour = mood.wallColour, .secondColour = mood.wallSecondColour};
}

const Swatch& Swatches::of(const SwatchLook& look) {
    if (const auto used = std::ranges::find(used_, look, &Entry::first); used != used_.end()) {
        return *used->second;
    }

    const auto inherited = std::ranges::find(inherited_, look, &Entry::first);
    used_.emplace_back(look, inherited != inherited_.end()
                                 ? inherited->second
                                 : std::make_shared<const Swatch>(swatchOf(look, density_)));
    return *used_.back().second;
}

}  // namespace cinderpath
