/// Draws the pages of the ending, and the tally.
#pragma once

#include "ui/panels/story_panels.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

void drawEnding(const HudFrame& frame, const StoryPanels& panels);

}  // namespace cinderpath
