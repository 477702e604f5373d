/// The rarities of gear that the player would rather not be shown on the ground.
#pragma once

#include <array>

#include "content/item.h"

namespace cinderpath {

struct LootFilter {
    /// In the order of `Rarity`.
    std::array<bool, rarityNames.size()> hidden{};

    bool hides(Rarity rarity) const { return hidden.at(static_cast<std::size_t>(rarity)); }
    void toggle(Rarity rarity) { hidden.at(static_cast<std::size_t>(rarity)) = !hides(rarity); }

    friend bool operator==(const LootFilter&, const LootFilter&) = default;
};

}  // namespace cinderpath
