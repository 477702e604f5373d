/// Draws a career's tooltip.
#pragma once

#include "ui/panels/card.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

/// Beside `subject`, which is in pixels.
void drawCard(const HudFrame& frame, const Card& card, const Box& subject);

}  // namespace cinderpath
