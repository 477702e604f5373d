/// Draws the panels of a career over the rest of the interface.
#pragma once

#include "ui/panels/panels.h"
#include "ui/player_input.h"
#include "view/easel/easel.h"

namespace cinderpath {

void drawPanels(Easel& easel, const Panels& panels, const Scene& scene, const Settings& settings,
                const PlayerInput& input);

}  // namespace cinderpath
