/// The names in a failure's picture, placed so that they hide as little as they can.
#pragma once

#include "scenario/report/map_window.h"
#include "scenario/report/svg_canvas.h"

namespace cinderpath {

/// Those concerned are always named, and the actor with how its order ended. Others are named
/// where there is room.
void drawLabels(const FailureScene& scene, const MapWindow& window, SvgCanvas& canvas);

}  // namespace cinderpath
