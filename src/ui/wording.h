/// What the game says to the player.
#pragma once

#include <optional>
#include <string>

#include "ui/scene.h"

namespace cinderpath {

/// Why something that the hero tried in the last tick failed, if anything did.
std::optional<std::string> failureNotice(const Simulation& simulation);

/// What the hero brought about in the last tick and might miss: a gate far off, an item's story.
std::optional<std::string> newsNotice(const Simulation& simulation);

/// What the target bar says of a prop that never breaks and has no score to show.
std::string_view promptOf(Entity prop, const Scene& scene);

/// What an order with a target will do: "Attack", "Open".
std::string verbFor(const GiveOrder& order, const Scene& scene);

}  // namespace cinderpath
