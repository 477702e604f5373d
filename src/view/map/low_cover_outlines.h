/// Shows low cover on a map that has no art for it.
#pragma once

#include <span>

#include "ui/camera.h"
#include "view/easel/canvas.h"

namespace cinderpath {

void drawLowCover(Canvas& canvas, const Camera& camera, std::span<const Polygon> cover);

}  // namespace cinderpath
