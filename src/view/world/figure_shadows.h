/// The shadows of pawns, corpses, items and fixtures.
#pragma once

#include "view/world/figure_painter.h"

namespace cinderpath {

/// The dark patch that ties a figure to the ground.
void paintContactShadow(Strokes& strokes, const WorldFrame& frame, const ShownFigure& figure);

/// Its picture, laid on the ground away from the strongest lights.
void drawCastShadows(const WorldFrame& frame, const ShownFigure& figure);

}  // namespace cinderpath
