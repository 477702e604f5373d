/// Draws the panel in which skills are learned and put on the bar.
#pragma once

#include "view/panels/panel_brush.h"

namespace cinderpath {

void drawSkillsPanel(const PanelBrush& brush);

}  // namespace cinderpath
