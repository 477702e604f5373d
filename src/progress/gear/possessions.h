/// What the hero owns beside its bag, and what is on sale to it.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "content/item.h"

namespace cinderpath {

struct Possessions {
    int gold = 0;

    /// In the order of `GearSlot`.
    std::array<std::optional<Item>, gearSlotNames.size()> worn;

    std::vector<std::optional<Item>> stash;
    std::vector<std::optional<Item>> shop;
};

}  // namespace cinderpath
