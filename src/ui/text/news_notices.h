/// Tells the player what the hero has brought about. It is translated already.
#pragma once

#include <optional>
#include <string>

#include "sim/simulation.h"

namespace cinderpath {

/// What the hero brought about in the last tick and might miss: a gate far off, an item's story.
std::optional<std::string> newsNotice(const Simulation& simulation);

}  // namespace cinderpath
