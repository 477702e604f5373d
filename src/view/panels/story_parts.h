/// What the story's panels have in common, and those that have files of their own.
#pragma once

#include "ui/panels/story_panels.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

/// The frame, its heading if it has one, and the button that shuts it.
void drawStoryFrame(const HudFrame& frame, const Box& panel, std::string_view heading);

void drawQuestLog(const HudFrame& frame, const StoryPanels& panels);
void drawEnding(const HudFrame& frame, const StoryPanels& panels);

}  // namespace cinderpath
