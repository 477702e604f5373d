/// What hangs over things in the world, and that nothing on the map may cover.
#pragma once

#include "ui/signs/beacons.h"
#include "view/signs/health_trails.h"

namespace cinderpath {

/// One that is hurt or shielded. A statue has none.
bool hasSmallBar(Entity pawn, const Scene& scene);

/// Item labels, those bars, and the health of allies who are near.
void drawTags(const HudFrame& frame, const HealthTrails& trails, std::span<const Beacon> beacons);

}  // namespace cinderpath
