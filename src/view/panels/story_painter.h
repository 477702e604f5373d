/// Draws the story's panels.
#pragma once

#include "ui/panels/story_panels.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

/// All but the speaker's portrait, which the map's view has the models for.
void drawStoryPanels(const HudFrame& frame, const StoryPanels& panels);

}  // namespace cinderpath
