/// What F3 shows: the hero's navmesh, the walls, every path and every body.
#pragma once

#include "ui/scene.h"
#include "view/easel/easel.h"

namespace cinderpath {

void drawDebugOverlay(Easel& easel, const Scene& scene);

}  // namespace cinderpath
