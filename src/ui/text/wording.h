/// What the game says to the player. A string is translated already, and a view is not.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "content/place.h"
#include "ui/scene.h"

namespace cinderpath {

/// Why something that the hero tried in the last tick failed, if anything did.
std::optional<std::string> failureNotice(const Simulation& simulation);

/// Why the hero's kick came to nothing in the last tick, or empty. It is too slight for a notice.
std::string_view kickRefusal(const Simulation& simulation);

/// What the hero brought about in the last tick and might miss: a gate far off, an item's story.
std::optional<std::string> newsNotice(const Simulation& simulation);

/// What the target bar says of a prop that never breaks and has no score to show.
std::string_view promptOf(Entity prop, const Scene& scene);

/// What an order with a target will do: "Attack", "Open".
std::string verbFor(const GiveOrder& order, const Scene& scene);

/// Likewise with the target's name: "Ride: Cart", or for a way to another map, "To the Undercroft"
/// unless it has a label. A door whose key the hero lacks names the key.
std::string labelFor(const GiveOrder& order, const Scene& scene, const Level& level,
                     std::span<const Place> places);

}  // namespace cinderpath
