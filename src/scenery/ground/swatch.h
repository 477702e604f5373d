/// A pattern as pixels, with its relief baked into the colour. It tiles without a seam.
#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "content/look/colour.h"
#include "scenery/ground/grain.h"

namespace cinderpath {

class Swatch {
public:
    struct Texel {
        Colour colour;

        /// As in `Grain`.
        std::int8_t toRootX = 0;
        std::int8_t toRootY = 0;
    };

    /// `density` is in pixels a tile.
    Swatch(const GrainAt& grainAt, int density, int tilesDown = swatchTiles);

    int width() const { return width_; }
    int height() const { return height_; }

    /// Both must be within the swatch.
    const Texel& at(int x, int y) const {
        return texels_[static_cast<std::size_t>(y) * width_ + x];
    }

private:
    int width_;
    int height_;
    std::vector<Texel> texels_;
};

/// All of a ground, or of a mood's walls, that a swatch is made from.
struct SwatchLook {
    enum class Use : std::uint8_t { Ground, WallFront, WallTop };

    Use use{};
    GroundPattern pattern{};
    Vec3 colour;
    Vec3 secondColour;
    Vec3 detailColour;

    friend bool operator==(const SwatchLook&, const SwatchLook&) = default;
};

SwatchLook lookOf(const GroundStyle& style);
SwatchLook lookOfWalls(const Mood& mood, SwatchLook::Use use);

/// Makes each swatch when it is first wanted, since a map uses few of them.
class Swatches {
public:
    /// The mood must outlive it.
    Swatches(const Mood& mood, int density) : mood_(&mood), density_(density) {}

    /// Takes those that `before` has used, in place of making them. It has the same density.
    void inherit(const Swatches& before) { inherited_ = before.used_; }

    const Swatch& of(const SwatchLook& look);
    const Swatch& of(const GroundStyle& style) { return of(lookOf(style)); }
    const Swatch& wallFront() { return of(lookOfWalls(*mood_, SwatchLook::Use::WallFront)); }
    const Swatch& wallTop() { return of(lookOfWalls(*mood_, SwatchLook::Use::WallTop)); }

private:
    using Entry = std::pair<SwatchLook, std::shared_ptr<const Swatch>>;

    const Mood* mood_;
    int density_;
    std::vector<Entry> used_;
    std::vector<Entry> inherited_;
};

}  // namespace cinderpath
