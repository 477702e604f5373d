/// One item as it is in play: its kind, and what chance made of it when it was found.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "content/ids.h"

namespace cinderpath {

enum class Rarity : std::uint8_t { Common, Magic, Rare, Unique };
constexpr std::array<std::string_view, 4> rarityNames{"common", "magic", "rare", "unique"};

/// Where an item is worn. A weapon is not worn but held.
enum class GearSlot : std::uint8_t { Head, Body, Hands, Feet, Ring, Amulet };
constexpr std::array<std::string_view, 6> gearSlotNames{"head", "body", "hands",
                                                        "feet", "ring", "amulet"};

struct RolledAffix {
    AffixId affix{};
    double value = 0;

    friend bool operator==(const RolledAffix&, const RolledAffix&) = default;
};

constexpr std::size_t mostAffixes = 4;

struct Item {
    KindId kind{};

    /// Of a stack, or the coins of a heap of gold.
    int count = 1;

    Rarity rarity = Rarity::Common;

    /// That of the place where it was found. 0 for one that was not rolled, such as a map's own.
    int level = 0;

    std::array<std::optional<RolledAffix>, mostAffixes> affixes{};

    friend bool operator==(const Item&, const Item&) = default;
};

enum class ItemHolder : std::uint8_t { Bag, Hand, Worn, Stash, Shop, Ground };
constexpr std::array<std::string_view, 6> itemHolderNames{"bag",   "hand", "worn",
                                                          "stash", "shop", "ground"};

/// Where the hero keeps an item, or can take one from or put one.
struct ItemPlace {
    ItemHolder holder{};

    /// For `Worn`, a `GearSlot`. With none, a place to put something is wherever suits it.
    std::optional<std::size_t> slot;

    friend bool operator==(const ItemPlace&, const ItemPlace&) = default;
};

}  // namespace cinderpath
