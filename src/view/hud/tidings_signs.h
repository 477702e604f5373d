/// Draws what triggers tell and give the hero.
#pragma once

#include "ui/hud/tidings.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

/// Over the action bar, with its foot no lower than `foot`, in pixels.
void drawNarration(const HudFrame& frame, const Tidings& tidings, double foot);

/// In a column under the minimap.
void drawGiftCards(const HudFrame& frame, const Tidings& tidings);

}  // namespace cinderpath
