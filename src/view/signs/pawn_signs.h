/// What stands over the health bars of pawns: a monster's wariness, and an ally's beacon.
#pragma once

#include <span>

#include "ui/signs/beacons.h"
#include "ui/signs/wariness_marks.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

void drawWarinessMarks(const HudFrame& frame, std::span<const WarinessMark> marks);
void drawBeacons(const HudFrame& frame, std::span<const Beacon> beacons);

/// The pixel just clear of the pawn and of its beacon, if it has one.
Vec2 aboveSignsOf(const HudFrame& frame, Entity pawn, std::span<const Beacon> beacons);

}  // namespace cinderpath
