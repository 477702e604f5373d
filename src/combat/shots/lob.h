/// The height of a shot that is thrown. Over the ground it moves as any other does.
#pragma once

#include <optional>

#include "combat/combat_state.h"

namespace cinderpath {

/// Gives it the time and the climb that land it `distance` away.
void throwLob(Projectile& shot, const FireMode& mode, double distance);

/// How high it will be after `seconds` more. A flat shot keeps its height.
double heightAfter(const Projectile& shot, const FireMode& mode, double seconds);

/// How long until it next rises or falls through `height`, if it ever does.
std::optional<double> secondsToCross(const Projectile& shot, const FireMode& mode, double height);

}  // namespace cinderpath
