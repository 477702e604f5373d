/// The card that teaches the player one thing, under the objective.
#pragma once

#include "ui/hud/lessons.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

/// `top` is in pixels. Gives what it has covered.
Box drawLesson(const HudFrame& frame, const Lessons& lessons, double top);

}  // namespace cinderpath
