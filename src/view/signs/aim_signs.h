/// What helps the player to aim.
#pragma once

#include "ui/input/player_input.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

/// Where a lob will land, and brackets round a shot that a click would hit.
void drawAim(const HudFrame& frame, const PlayerInput& input);

}  // namespace cinderpath
