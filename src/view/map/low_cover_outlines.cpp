#include "view/map/low_cover_outlines.h"

#include <algorithm>
#include <iterator>

#include "view/palette.h"

namespace cinderpath {

void drawLowCover(Canvas& canvas, const Camera& camera, std::span<const Polygon> cover) {
    for (const Polygon& shape : cover) {
        if (boundsOf(shape).overlaps(camera.visibleWorld())) {
            Polygon pixels;
            std::ranges::transform(shape, std::back_inserter(pixels),
                                   [&](Vec2 corner) { return camera.toScreen(corner); });
            canvas.outline(pixels, camera.pixelsPerTile / 10, palette::bronze);
        }
    }
}

}  // namespace cinderpath
