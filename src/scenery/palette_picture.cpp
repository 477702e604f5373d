#include "scenery/palette_picture.h"

#include <algorithm>

#include "content/low_cover.h"
#include "scenery/ground/swatch.h"

namespace cinderpath {

Bitmap paintPalette(const SceneryStyles& styles) {
    Swatches swatches(styles.moods.front(), paletteTilePixels);
    Bitmap picture = Bitmap::clear(paletteTilePixels * static_cast<int>(styles.palette.size()),
                                   paletteTilePixels);

    int left = 0;
    for (const std::string& name : styles.palette) {
        const auto ground = std::ranges::find(styles.grounds, name, &GroundStyle::name);
        const Swatch& swatch =
            ground == styles.grounds.end() ? swatches.wallFront() : swatches.of(*ground);
        for (int y = 0; y < paletteTilePixels; ++y) {
            // Low cover is shown as half a wall before a floor.
            const bool isOverCover = name == lowCoverClass && y < paletteTilePixels / 2;
            const Swatch& shown = isOverCover ? swatches.of(styles.grounds.front()) : swatch;
            for (int x = 0; x < paletteTilePixels; ++x) {
                picture.at(left + x, y) = shown.at(x, y).colour;
            }
        }
        left += paletteTilePixels;
    }
    return picture;
}

}  // namespace cinderpath
