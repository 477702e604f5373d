/// Words about what the pointer is on.
#pragma once

#include <string>

#include "view/hud/hud_frame.h"

namespace cinderpath {

/// About the slot or globe under the pointer.
void drawTooltip(const HudFrame& frame);

/// Beside the pointer: what a click will do to a door, a lever or a friend.
void drawHint(const HudFrame& frame, const std::string& hint);

}  // namespace cinderpath
