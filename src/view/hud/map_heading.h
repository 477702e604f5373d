/// Tells the player where this is, and what is to be done there.
#pragma once

#include <string>

#include "view/hud/hud_frame.h"

namespace cinderpath {

/// The place's name, for the first seconds in it.
void drawMapTitle(const HudFrame& frame, const std::string& title);

/// Gives the left end of the next line.
Vec2 drawObjective(const HudFrame& frame, const std::string& objective, bool isDone);

}  // namespace cinderpath
