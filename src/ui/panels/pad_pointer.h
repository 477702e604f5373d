/// How a gamepad moves the pointer over the panels: freely by its stick, and by its cross from spot
/// to spot.
#pragma once

#include "ui/panels/panel_layout.h"

namespace cinderpath {

/// Where it begins: on the first thing worth a click in the left panel, or else in the bag.
Vec2 firstStopIn(const PanelLayout& layout);

/// The middle of the next spot that way, a unit vector, or `from` if there is none.
Vec2 nextStopIn(const PanelLayout& layout, Vec2 from, Vec2 way);

/// It stays on the screen.
Vec2 glided(Vec2 from, Vec2 tilt, double seconds, const Camera& camera);

}  // namespace cinderpath
