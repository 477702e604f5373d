/// Draws the panel of the hero's level, attributes and totals.
#pragma once

#include "view/panels/panel_brush.h"

namespace cinderpath {

void drawCharacterPanel(const PanelBrush& brush);

}  // namespace cinderpath
