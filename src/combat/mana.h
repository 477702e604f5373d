/// Spending mana, and getting it back with time.
#pragma once

#include "content/catalog.h"
#include "world/world.h"

namespace cinderpath {

/// A cost below 0 gives mana back. It does nothing to a pawn that has no mana to count.
void payMana(double cost, Entity pawn, World& world);

/// A tick's worth for each of the living: its own, and what its allies give.
void regenerateMana(const Catalog& catalog, World& world);

}  // namespace cinderpath
