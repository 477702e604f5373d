/// The moving part of a failure's picture: paths planned and walked, shots, bodies and the goal.
#pragma once

#include "scenario/report/map_window.h"
#include "scenario/report/picture_legend.h"

namespace cinderpath {

/// In pixels, what the thing covers on the page. Nothing is drawn too small to see.
Box markOf(const Footprint& footprint, const MapWindow& window);

void drawAction(const FailureScene& scene, const MapWindow& window, SvgCanvas& canvas,
                PictureLegend& legend);

}  // namespace cinderpath
