/// The wide bar of a boss, with its phases marked.
#pragma once

#include "view/signs/health_trails.h"

namespace cinderpath {

/// In the target bar's place.
void drawBossBar(const HudFrame& frame, Entity boss, const HealthTrails& trails);

}  // namespace cinderpath
