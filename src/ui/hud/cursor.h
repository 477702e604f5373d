/// Which cursor is shown.
#pragma once

#include <string_view>

#include "ui/input/player_input.h"
#include "ui/scene.h"

namespace cinderpath {

/// The name of a picture in `assets/interface/cursors/`, by what a left click would do.
std::string_view cursorFor(const PlayerInput& input, const Scene& scene);

}  // namespace cinderpath
