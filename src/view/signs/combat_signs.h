/// What helps to aim and to stay alive: landings, statuses, lock warnings and the pilot's hints.
#pragma once

#include "ui/input/player_input.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

/// Where a lob will land, and brackets round a shot that a click would hit.
void drawAim(const HudFrame& frame, const PlayerInput& input);

/// The pawn's statuses with their seconds left, in a row that runs right from `at`.
void drawStatuses(const HudFrame& frame, Entity pawn, Vec2 at);

/// The hero's statuses, the seekers that are locked on it, and how to guide its shot.
void drawHeroSigns(const HudFrame& frame);

/// Whatever is written over the action bar must end above this, to be clear of their warnings.
double topOfCalls(const HudFrame& frame);

/// For a map with no art that shows it.
void drawLowCover(Canvas& canvas, const Camera& camera, std::span<const Polygon> cover);

}  // namespace cinderpath
