/// Draws the quest log.
#pragma once

#include "ui/panels/story_panels.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

void drawQuestLog(const HudFrame& frame, const StoryPanels& panels);

}  // namespace cinderpath
