/// The fixed part of a failure's picture: walls, the navmesh, and a ruler in tiles.
#pragma once

#include "scenario/report/map_window.h"
#include "scenario/report/picture_legend.h"

namespace cinderpath {

/// The navmesh is the one for the actor's radius, with doors as they are at that tick.
void drawGround(const FailureScene& scene, const Terrain& terrain, const MapWindow& window,
                SvgCanvas& canvas, PictureLegend& legend);

/// Numbers above the window and to its left.
void drawRulers(const MapWindow& window, SvgCanvas& canvas);

}  // namespace cinderpath
