/// The orders that the pointer and a gamepad both give, and when a held button may give another.
#pragma once

#include <cstdint>

#include "control/command.h"
#include "ui/scene.h"

namespace cinderpath {

/// Picks up, attacks or interacts, as suits the thing.
GiveOrder plainOrderOn(Entity thing, const Scene& scene);

GiveOrder walkTo(Vec2 goal, const Scene& scene);
GiveOrder shotAt(Vec2 point, std::uint8_t mode, const Scene& scene);

/// What the first (0) or second (1) attack would use. Null for a hero that is dead or unarmed.
const FireMode* modeInHand(std::uint8_t mode, const Scene& scene);

/// The weapon from which "next weapon" would lead to the one in hand. The hero must live.
std::optional<std::size_t> slotOfPreviousWeapon(const Scene& scene);

/// A vehicle that cannot move, and one whose only weapon is its weight.
bool isOnTurret(const Scene& scene);
bool isOnRam(const Scene& scene);

bool isFiring(const Scene& scene);

/// Whether a shot that was ordered now would begin on the next tick.
bool isReadyFor(const GiveOrder& shot, const Scene& scene);

}  // namespace cinderpath
