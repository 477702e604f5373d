/// What F3 shows: the hero's navmesh, the walls, every path and every body.
#pragma once

#include "ui/scene.h"
#include "view/canvas.h"

namespace cinderpath {

void drawDebugOverlay(Canvas& canvas, const Scene& scene);

}  // namespace cinderpath
