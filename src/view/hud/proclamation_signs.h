/// A career's great news, across the middle of the screen.
#pragma once

#include "ui/hud/proclamations.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

void drawProclamation(const HudFrame& frame, const Proclamations& proclamations);

/// The dark that falls with the hero, and lifts as it rises.
void drawDeathVeil(const HudFrame& frame, const Proclamations& proclamations);

}  // namespace cinderpath
