/// Draws the story's panels.
#pragma once

#include "ui/panels/story_panels.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

inline void drawStoryPanels(const HudFrame& /*frame*/, const StoryPanels& /*panels*/) {}

}  // namespace cinderpath
