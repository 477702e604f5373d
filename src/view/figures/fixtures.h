/// Doors, gates and levers on screen.
#pragma once

#include "ui/scene.h"
#include "view/canvas.h"

namespace cinderpath {

void drawFixture(Canvas& canvas, const Scene& scene, Entity fixture, bool isHovered);

}  // namespace cinderpath
