#include "scenery/palette_picture.h"

#include <algorithm>

#include "content/low_cover.h"
#include "scenery/ground/swatch.h"

namespace cinderpath {
namespace {

/// Each tile that is not a ground is made of a wall's front and the usual floor.
Colour pixelOfFeature(std::string_view name, int x, int y, Colour front, Colour floor) {
    constexpr int lip = paletteTilePixels / 8;
    constexpr int barSpacing = paletteTilePixels / 3;
    constexpr int barWidth = paletteTilePixels / 16;

    if (name == lowCoverClass) {
        return y < paletteTilePixels / 2 ? floor : front;
    }
    if (name == pitTile) {
        const float depth = static_cast<float>(y - lip) / paletteTilePixels;
        return y < lip ? floor : toColour(toVec3(front) * (0.6F * smoothStep(0.6F, 0, depth)));
    }
    if (name == crawlwayTile && y < paletteTilePixels - 2 * lip) {
        const bool isBar =
            (x + y) % barSpacing < barWidth || (x - y + paletteTilePixels) % barSpacing < barWidth;
        return toColour(isBar ? Vec3{0.55F, 0.55F, 0.6F} : toVec3(floor) * 0.45F);
    }
    return front;
}

}  // namespace

Bitmap paintPalette(const SceneryStyles& styles) {
    Swatches swatches(styles.moods.front(), paletteTilePixels);
    Bitmap picture = Bitmap::clear(paletteTilePixels * static_cast<int>(styles.palette.size()),
                                   paletteTilePixels);

    int left = 0;
    for (const std::string& name : styles.palette) {
        const auto ground = std::ranges::find(styles.grounds, name, &GroundStyle::name);
        const bool isGround = ground != styles.grounds.end();
        const Swatch& floor = swatches.of(isGround ? *ground : styles.grounds.front());
        for (int y = 0; y < paletteTilePixels; ++y) {
            for (int x = 0; x < paletteTilePixels; ++x) {
                const Colour own = floor.at(x, y).colour;
                const Colour front = swatches.wallFront().at(x, y).colour;
                picture.at(left + x, y) = isGround ? own : pixelOfFeature(name, x, y, front, own);
            }
        }
        left += paletteTilePixels;
    }
    return picture;
}

}  // namespace cinderpath
