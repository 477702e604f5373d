#include "scenery/ground/swatch.h"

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

const Swatch& Swatches::of(const GroundStyle& style) {
    const auto found = grounds_.find(&style);
    return found != grounds_.end()
               ? found->second
               : grounds_.try_emplace(&style, patternOf(style), density_).first->second;
}

const Swatch& Swatches::wallFront() {
    constexpr int tallestFront = 2;
    return wallFront_ ? *wallFront_
                      : wallFront_.emplace(wallFrontOf(*mood_), density_, tallestFront);
}

const Swatch& Swatches::wallTop() {
    return wallTop_ ? *wallTop_ : wallTop_.emplace(wallTopOf(*mood_), density_);
}

}  // namespace cinderpath
