/// What the hero owns beside its bag, and what is on sale to it.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "content/item.h"

namespace cinderpath {

/// No purse, pile or price is more, so that the sum of two fits in an `int`.
constexpr int mostGold = 999'999'999;

struct Possessions {
    int gold = 0;

    /// In the order of `GearSlot`.
    std::array<std::optional<Item>, gearSlotNames.size()> worn;

    std::vector<std::optional<Item>> stash;

    /// The staples, which never run out; then the wares; then what the hero has sold, newest first.
    std::vector<std::optional<Item>> shop;

    /// The hero's level when the wares were rolled.
    int stockedAt = 0;
};

}  // namespace cinderpath
