/// Tells the player why something did not work. A string is translated already, and a view is not.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/simulation.h"

namespace cinderpath {

/// Why something that the hero tried in the last tick failed, if anything did.
std::optional<std::string> failureNotice(const Simulation& simulation);

/// Why the hero's kick came to nothing in the last tick, or empty. It is too slight for a notice.
std::string_view kickRefusal(const Simulation& simulation);

}  // namespace cinderpath
