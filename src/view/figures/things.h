/// All that stands, lies or flies on the map.
#pragma once

#include "ui/scene.h"
#include "view/canvas.h"

namespace cinderpath {

/// The dead, fixtures, items, pawns and shots, in that order, with a ring under `hovered`.
void drawThings(Canvas& canvas, const Scene& scene, Entity hovered);

}  // namespace cinderpath
