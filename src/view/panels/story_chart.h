/// Draws the chart of the act.
#pragma once

#include "ui/story/act_chart.h"
#include "view/hud/hud_frame.h"

namespace cinderpath {

/// With `chosen`, it is a waystone's: that area is lit, and those with no waystone are dimmed.
void drawActChart(const HudFrame& frame, const ActChart& chart,
                  std::optional<std::size_t> chosen = {});

}  // namespace cinderpath
