/// A pattern as pixels, with its relief baked into the colour. It tiles without a seam.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "content/colour.h"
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

/// Makes each swatch when it is first wanted, since a map uses few of them.
class Swatches {
public:
    /// The mood, and the styles asked for, must outlive it.
    Swatches(const Mood& mood, int density) : mood_(&mood), density_(density) {}

    const Swatch& of(const GroundStyle& style);
    const Swatch& wallFront();
    const Swatch& wallTop();

private:
    const Mood* mood_;
    int density_;
    std::map<const GroundStyle*, Swatch> grounds_;
    std::optional<Swatch> wallFront_;
    std::optional<Swatch> wallTop_;
};

}  // namespace cinderpath
