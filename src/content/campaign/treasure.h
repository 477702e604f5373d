/// What chance can make of an item, how much is found, and what it is worth.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/ids.h"
#include "content/item.h"
#include "content/stats.h"

namespace cinderpath {

/// The slots of `GearSlot`, and then weapons, by the sort of damage that their first mode does.
enum class GearClass : std::uint8_t {
    Head,
    Body,
    Hands,
    Feet,
    Ring,
    Amulet,
    Melee,
    Ranged,
    Elemental,
};
constexpr std::array<std::string_view, 9> gearClassNames{
    "head", "body", "hands", "feet", "ring", "amulet", "melee", "ranged", "elemental"};

struct Affix {
    std::string id;

    /// What it makes of an item's name, such as "Keen {item}" or "{item} of the Fox".
    std::string name;

    Stat stat{};
    std::vector<GearClass> classes;

    /// The least level of an item that has it, and how often it is rolled beside others.
    int level = 1;
    double frequency = 1;

    /// Its range at level 1, and the share of that which each further level adds.
    double least = 0;
    double most = 0;
    double growth = 0;

    /// Every value is a whole number of these.
    double step = 1;

    bool isPrefix() const { return name.ends_with("{item}"); }
};

/// How many of a thing fall, on average, for each unit of treasure in a place of those levels.
struct Supply {
    KindId item{};
    double rate = 0;
    int level = 1;
    int lastLevel = 0;
};

struct GoldRules {
    /// Piles for each unit of treasure.
    double rate = 0;

    /// The coins of a pile at level 1, and the share that each further level adds.
    double least = 0;
    double most = 0;
    double growth = 0;

    /// A pile of `heapFrom` coins or more is a heap.
    KindId pile{};
    KindId heap{};
    int heapFrom = 0;

    /// The gap across which the hero gathers it, in tiles.
    double reach = 0;
};

/// How an elite's or a boss's loot is better than that of its kind.
struct RankBonus {
    /// What its treasure is multiplied by, and what it adds to the hero's item find.
    double treasure = 1;
    double itemFind = 0;

    /// One piece of gear of each of these falls besides.
    std::vector<Rarity> sure;
};

/// What one slot of the shop is stocked with.
struct Ware {
    GearClass gearClass{};
    Rarity rarity{};

    /// One that it is sure to have.
    std::optional<AffixId> affix;
};

struct ShopRules {
    std::vector<KindId> staples;
    std::vector<Ware> wares;
    std::size_t buyBackSlots = 0;

    /// The shares of its kind's price that an item gains for each level after the first, and then
    /// for each affix.
    double pricePerLevel = 0;
    double pricePerAffix = 0;

    /// The share of the price that the shop pays.
    double pays = 0;
};

struct Treasure {
    std::vector<Affix> affixes;

    /// The kinds of gear that have a frequency.
    std::vector<KindId> bases;
    std::vector<KindId> uniques;

    /// Pieces of gear for each unit of treasure, and how often each rarity comes beside the others.
    double gearRate = 0;
    std::array<double, rarityNames.size()> rarities{};

    /// A base is found `1 + fading * levels` times less often, that many levels above its own.
    double fading = 0;

    /// The `Damage` that a weapon gains for each of its levels, and the share of its kind's armour
    /// that a piece gains for each after the first.
    double damagePerLevel = 0;
    double armourPerLevel = 0;

    std::vector<Supply> supplies;
    GoldRules gold;
    RankBonus elite;
    RankBonus boss;

    /// The gap that is sought between things that fall, in tiles.
    double spacing = 0;

    ShopRules shop;

    std::size_t beltSlots = 0;
    std::size_t packSlots = 0;
    std::size_t stashSlots = 0;

    /// What the hero fights with when its hand is empty, and what it sets out with.
    WeaponId bareHands{};
    std::vector<KindId> kit;

    const Affix& operator[](AffixId id) const { return affixes.at(static_cast<std::size_t>(id)); }
};

}  // namespace cinderpath
