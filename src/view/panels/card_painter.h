/// Draws a career's tooltip.
#pragma once

#include "ui/panels/card.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

void drawCard(const HudFrame& frame, const Card& card, const CardSubject& subject);

}  // namespace cinderpath
