/// What a player with no cursor means: the enemy that way, and the nearest thing to use.
#pragma once

#include <cstdint>

#include "ui/scene.h"

namespace cinderpath {

/// The nearest enemy in the open within `halfAngle` radians of `bearing`, a unit vector, that the
/// fire mode would reach or nearly. One that is squarely ahead counts as nearer. With no enemy in
/// reach on any side, a prop will do. The hero must live.
Entity enemyToward(Vec2 bearing, double halfAngle, std::uint8_t mode, const Scene& scene);

/// The nearest item, fixture or friend within a few steps and in the open. The hero must live.
Entity nearestUsable(const Scene& scene);

/// The slot of the first thing in the hero's bag that heals.
std::optional<std::size_t> slotOfDrink(const Scene& scene);

}  // namespace cinderpath
