/// What an attacker's stats add to a hit, and what it gets back. With no might, none of these does
/// anything or draws a random number.
#pragma once

#include <optional>

#include "content/catalog.h"
#include "core/rng.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

/// Multiplies the hit's damage, and adds any statuses that chance gives it. True if it is critical.
bool strengthenHit(DamageRequested& hit, const Catalog& catalog, const World& world, Rng& rng);

/// Life stolen by taking that much of the victim's health, and the gains of a kill.
void rewardAttacker(const Damaged& blow, double healthTaken, const Catalog& catalog, World& world);

/// What the victim's thorns do to the one whose swing this is.
std::optional<DamageRequested> thornsFor(const DamageRequested& hit, const Catalog& catalog,
                                         const World& world);

}  // namespace cinderpath
