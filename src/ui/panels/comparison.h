/// What would change if the hero used an item in place of what it wears or holds.
#pragma once

#include <optional>

#include "ui/scene.h"

namespace cinderpath {

struct GearComparison {
    /// What it would take the place of. Null for an empty slot.
    const Item* worn = nullptr;

    /// The item's less that one's.
    Stats change;

    /// All of the hero's, with the item in use.
    Stats total;

    /// For a weapon: the change in the damage a second of the first attack.
    double damageChange = 0;

    /// It gains something and loses nothing. A weapon must also fight as the one in hand does.
    bool isUpgrade = false;
};

/// Nothing for an item that is neither worn nor held. The hero must have a career.
std::optional<GearComparison> compareWithWorn(const Item& item, const Scene& scene);

/// All that the hero has, from its level, its points and its gear.
Stats statsOfHero(const Scene& scene);

/// The first attack of the weapon in hand, or of bare hands.
const FireMode& chiefAttackOf(const Scene& scene);

/// With the damage, rate and reach that the stats give it, rounded for reading.
FireMode asWielded(FireMode mode, const Stats& stats);

}  // namespace cinderpath
