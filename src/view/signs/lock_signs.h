/// Over each locked door near the hero, the picture of the key that it wants.
#pragma once

#include "view/hud/hud_frame.h"

namespace cinderpath {

void drawLockSigns(const HudFrame& frame);

}  // namespace cinderpath
