/// Draws the panels of a career over the rest of the interface.
#pragma once

#include "ui/input/player_input.h"
#include "ui/panels/panels.h"
#include "view/easel/easel.h"

namespace cinderpath {

void drawPanels(Easel& easel, const Panels& panels, const Scene& scene, const Settings& settings,
                const PlayerInput& input);

}  // namespace cinderpath
