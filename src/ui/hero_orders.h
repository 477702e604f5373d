/// The orders that the pointer and a gamepad both give, and when a held button may give another.
#pragma once

#include <cstdint>

#include "control/command.h"
#include "ui/scene.h"

namespace cinderpath {

/// Picks up, attacks or interacts, as suits the thing.
GiveOrder plainOrderOn(Entity thing, const Scene& scene);

GiveOrder shotAt(Vec2 point, std::uint8_t mode, const Scene& scene);

bool isFiring(const Scene& scene);

/// Whether a shot that was ordered now would begin on the next tick.
bool isReadyFor(const GiveOrder& shot, const Scene& scene);

}  // namespace cinderpath
