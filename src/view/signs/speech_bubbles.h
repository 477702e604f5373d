/// What pawns say and signs read, on plaques that point at them.
#pragma once

#include <span>

#include "ui/signs/beacons.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

/// Each stands clear of the others, and of its speaker's beacon.
void drawBubbles(const HudFrame& frame, const Speeches& speeches, std::span<const Beacon> beacons);

}  // namespace cinderpath
