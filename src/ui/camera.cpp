#include "ui/camera.h"

#include <algorithm>
#include <cmath>

namespace cinderpath {

Camera Camera::lookingAt(Vec2 point, Vec2 screenSize, double interfaceZoom) {
    constexpr double tilesDownTheScreen = 15;
    constexpr double leastPixelsPerTile = 24;
    const double scale =
        std::max(leastPixelsPerTile, std::round(screenSize.y / tilesDownTheScreen));

    const Vec2 wholeCorner = onWholePixel(point * scale - screenSize / 2);
    return {screenSize, scale, (wholeCorner + screenSize / 2) / scale, interfaceZoom};
}

double Camera::scaleFor(Vec2 screenSize, double zoom) {
    constexpr Vec2 leastRoom{940, 460};
    constexpr double steps = 20;
    const double roomy = std::max(1.0, std::min(screenSize.x / 1280, screenSize.y / 720));
    const double scale =
        std::min({roomy * zoom, screenSize.x / leastRoom.x, screenSize.y / leastRoom.y});
    return std::max(0.25, std::floor(scale * steps + 1e-6) / steps);
}

}  // namespace cinderpath
