/// Between the world, in tiles, and the screen, in pixels.
#pragma once

#include <cmath>

#include "core/geometry.h"

namespace cinderpath {

inline Vec2 onWholePixel(Vec2 point) {
    return {std::round(point.x), std::round(point.y)};
}

/// It has one size wherever it is.
inline Box onWholePixels(const Box& box) {
    return {onWholePixel(box.min), onWholePixel(box.min) + onWholePixel(box.size())};
}

struct Camera {
    Vec2 screenSize;
    double pixelsPerTile = 0;

    /// The point of the world at the middle of the screen.
    Vec2 centre;

    /// The player's choice of size for the interface.
    double interfaceZoom = 1;

    /// The scale and the position are in whole pixels, so that tiles neither blur nor shimmer.
    static Camera lookingAt(Vec2 point, Vec2 screenSize, double interfaceZoom = 1);

    Vec2 toScreen(Vec2 world) const { return (world - centre) * pixelsPerTile + screenSize / 2; }
    Box toScreen(const Box& world) const { return {toScreen(world.min), toScreen(world.max)}; }
    Vec2 toWorld(Vec2 screen) const { return (screen - screenSize / 2) / pixelsPerTile + centre; }
    Box visibleWorld() const { return {toWorld({}), toWorld(screenSize)}; }

    /// How large the interface is drawn.
    double interfaceScale() const { return scaleFor(screenSize, interfaceZoom); }

    /// `zoom` at 1280 by 720, more on a larger screen, and less only if it would not fit. It goes
    /// in steps, so that pictures are not made afresh for each pixel that a window is dragged.
    static double scaleFor(Vec2 screenSize, double zoom);
};

}  // namespace cinderpath
