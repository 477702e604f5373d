/// Draws the panels in which points are spent: the character and the skills.
#pragma once

#include "view/panels/panel_brush.h"

namespace cinderpath {

void drawCharacterPanel(const PanelBrush& brush);
void drawSkillsPanel(const PanelBrush& brush);

}  // namespace cinderpath
