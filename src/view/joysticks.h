/// Reads the gamepads that are plugged in.
#pragma once

#include <vector>

#include "ui/input/gamepad.h"

namespace cinderpath {

/// As of the window's last poll for events.
std::vector<PadReading> readPads();

}  // namespace cinderpath
