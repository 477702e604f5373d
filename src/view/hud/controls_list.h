/// Tells the player which keys and buttons do what.
#pragma once

#include "view/hud/hud_frame.h"

namespace cinderpath {

/// The keys for help and the menu, or when `showsHelp`, the list of controls.
void drawKeys(const HudFrame& frame, Vec2 at, bool showsHelp);

}  // namespace cinderpath
