/// What hangs over things in the world, and that nothing on the map may cover.
#pragma once

#include "ui/scene.h"
#include "view/canvas.h"

namespace cinderpath {

/// Item labels and the health of hurt pawns.
void drawTags(Canvas& canvas, const Scene& scene, Entity hovered);

}  // namespace cinderpath
