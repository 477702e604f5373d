/// Says what a click on a thing will do. A string is translated already, and a view is not.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "content/place.h"
#include "ui/scene.h"

namespace cinderpath {

/// What the target bar says of a prop that never breaks and has no score to show.
std::string_view promptOf(Entity prop, const Scene& scene);

/// What an order with a target will do: "Attack", "Open".
std::string verbFor(const GiveOrder& order, const Scene& scene);

/// Likewise with the target's name: "Ride: Cart", or for a way to another map, "To the Undercroft"
/// unless it has a label. A door whose key the hero lacks names the key.
std::string labelFor(const GiveOrder& order, const Scene& scene, const Level& level,
                     std::span<const Place> places);

}  // namespace cinderpath
