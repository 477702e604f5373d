/// The part of the map that a failure's picture shows, and where on the page that falls.
#pragma once

#include <span>

#include "scenario/report/failure_scene.h"

namespace cinderpath {

struct MapWindow {
    Box tiles;

    /// Of `tiles.min` on the page, in pixels.
    Vec2 origin;
    double pixelsPerTile = 1;

    Vec2 onPage(Vec2 point) const { return origin + (point - tiles.min) * pixelsPerTile; }
    Box onPage(const Box& box) const { return {onPage(box.min), onPage(box.max)}; }
    Polygon onPage(std::span<const Vec2> points) const;
};

/// The whole of a small map. Of a large one, the part where those concerned have been and meant to
/// go. It starts at the corner of `room`, which is in pixels, and fits in it.
MapWindow windowOn(const FailureScene& scene, const Box& room);

}  // namespace cinderpath
