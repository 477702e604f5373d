/// The frame that the story's panels have in common.
#pragma once

#include "view/hud/hud_frame.h"

namespace cinderpath {

/// The frame, its heading if it has one, and the button that shuts it.
void drawStoryFrame(const HudFrame& frame, const Box& panel, std::string_view heading);

}  // namespace cinderpath
