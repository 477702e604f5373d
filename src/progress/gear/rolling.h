/// What chance makes of treasure. It knows nothing of where things fall.
#pragma once

#include <optional>
#include <vector>

#include "content/campaign/treasure.h"
#include "content/catalog.h"
#include "core/rng.h"

namespace cinderpath {

/// Nothing for an item that is neither worn nor wielded.
std::optional<GearClass> classOf(KindId kind, const Catalog& catalog);

struct Roller {
    const Catalog& catalog;
    const Treasure& treasure;
    Rng& rng;

    /// That of all that it rolls.
    int level = 1;

    double itemFind = 0;
    double goldFind = 0;

    /// The uniques that the hero has. None comes again while there is another that could.
    std::vector<KindId> owned;

    /// Gear, supplies and gold, where an `amount` of 1 is what a common monster drops.
    std::vector<Item> hoard(double amount);

    /// Nothing if the data has no gear to be found. With no unique to be found, a rare.
    std::optional<Item> gear(Rarity rarity);

    /// Of a later base than a find would be, as a rule.
    std::optional<Item> ware(const Ware& wanted);

    Item gold();
    Rarity rarity();

private:
    int timesOf(double average);
    std::optional<KindId> base(std::optional<GearClass> gearClass);
    std::optional<Item> unique(std::optional<GearClass> gearClass);
    Item enchant(KindId kind, Rarity wanted, std::optional<AffixId> sure);
    std::optional<AffixId> affixFor(const Item& item, bool isPrefix);
    RolledAffix valued(AffixId id);
};

}  // namespace cinderpath
