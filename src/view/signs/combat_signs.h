/// What helps the hero to stay alive: statuses, warnings of seekers, and hints for a guided shot.
#pragma once

#include "view/hud/hud_frame.h"

namespace cinderpath {

/// The pawn's statuses with their seconds left, in a row that runs right from `at`.
void drawStatuses(const HudFrame& frame, Entity pawn, Vec2 at);

/// The hero's statuses, the seekers that are locked on it, and how to guide its shot.
void drawHeroSigns(const HudFrame& frame);

/// Whatever is written over the action bar must end above this, to be clear of their warnings.
double topOfCalls(const HudFrame& frame);

}  // namespace cinderpath
