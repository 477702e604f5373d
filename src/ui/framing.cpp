#include "ui/framing.h"

#include <cmath>

namespace cinderpath {
namespace {

/// Round the map, in tiles, for the heads and names of those who stand at its edge.
constexpr double headroom = 0.75;

// As shares of the scale of play.
constexpr double leastScaleThatFits = 0.4;
constexpr double mostScaleThatFits = 1.5;
constexpr double scaleThatFollows = 0.75;

constexpr double zoomStep = 1.4;

// In pixels a tile.
constexpr double leastScale = 12;
constexpr double mostScale = 192;

/// Along one axis: as near `wanted` as shows nothing beyond the map, or its middle if it all fits.
double middleOfView(double wanted, double low, double high, double seen) {
    return high - low <= seen || !std::isfinite(wanted)
               ? (low + high) / 2
               : std::clamp(wanted, low + seen / 2, high - seen / 2);
}

}  // namespace

Camera framed(Camera usual, const Framing& framing) {
    const Box map = framing.map.grown(headroom);
    const Vec2 room = framing.room.size();
    const double fit = std::min(room.x / map.size().x, room.y / map.size().y) / usual.pixelsPerTile;
    const double share =
        fit < leastScaleThatFits ? scaleThatFollows : std::min(fit, mostScaleThatFits);
    const double scale =
        std::clamp(std::floor(usual.pixelsPerTile * share * std::pow(zoomStep, framing.zoom)),
                   leastScale, mostScale);

    const Vec2 middle{middleOfView(framing.subject.x, map.min.x, map.max.x, room.x / scale),
                      middleOfView(framing.subject.y, map.min.y, map.max.y, room.y / scale)};
    const Vec2 wholeCorner = onWholePixel(middle * scale - framing.room.centre());
    usual.pixelsPerTile = scale;
    usual.centre = (wholeCorner + usual.screenSize / 2) / scale;
    return usual;
}

}  // namespace cinderpath
