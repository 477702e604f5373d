#include "progress/gear/item_facts.h"

#include <algorithm>
#include <cmath>

#include "progress/gear/dealing.h"

namespace cinderpath {
namespace {

/// Anything that is worth something is worth a coin.
int toCoins(double amount) {
    return static_cast<int>(std::lround(std::clamp<double>(amount, 1, mostGold)));
}

}  // namespace

Stats statsOf(const Item& item, const Catalog& catalog) {
    const ItemPart& part = catalog[item.kind].item.value();
    Stats stats = part.gear.stats;
    if (!catalog.campaign) {
        return stats;
    }

    const Treasure& treasure = catalog.campaign->treasure;
    if (item.level > 0) {
        stats[Stat::Armour] =
            std::round(stats[Stat::Armour] * (1 + treasure.armourPerLevel * (item.level - 1)));
        stats[Stat::Damage] += part.weapon ? treasure.damagePerLevel * item.level : 0;
    }
    for (const std::optional<RolledAffix>& rolled : item.affixes) {
        if (rolled) {
            stats[treasure[rolled->affix].stat] += rolled->value;
        }
    }
    return stats;
}

Stats statsOfGear(const Possessions& possessions, const Bag& bag, const Catalog& catalog) {
    Stats stats = bag.inHand ? statsOf(*bag.inHand, catalog) : Stats{};
    for (const std::optional<Item>& item : possessions.worn) {
        if (item) {
            stats.add(statsOf(*item, catalog));
        }
    }
    return stats;
}

int priceOf(const Item& item, const Catalog& catalog) {
    const int price = catalog[item.kind].item->gear.price;
    if (price == 0 || !catalog.campaign) {
        return price;
    }

    const ShopRules& shop = catalog.campaign->treasure.shop;
    const auto affixes = std::ranges::count_if(
        item.affixes, [](const std::optional<RolledAffix>& rolled) { return rolled.has_value(); });
    return toCoins(price * (1 + shop.pricePerLevel * std::max(0, item.level - 1)) *
                   (1 + shop.pricePerAffix * static_cast<double>(affixes)));
}

/// Each of a stack fetches the same as it would alone.
std::optional<int> valueOf(const Item& item, const Catalog& catalog) {
    const GearPart& gear = catalog[item.kind].item->gear;
    if (gear.price == 0 || gear.isBound || gear.isGold || !catalog.campaign) {
        return std::nullopt;
    }

    const double each = toCoins(priceOf(item, catalog) * catalog.campaign->treasure.shop.pays);
    return toCoins(each * item.count);
}

bool isBuyBack(std::size_t shopSlot, const Catalog& catalog) {
    const ShopRules& shop = catalog.campaign->treasure.shop;
    return shopSlot >= shop.staples.size() + shop.wares.size();
}

int askingPrice(std::size_t shopSlot, const Possessions& possessions, const Catalog& catalog) {
    if (shopSlot >= possessions.shop.size() || !possessions.shop[shopSlot]) {
        return 0;
    }

    const Item& item = possessions.shop[shopSlot].value();
    return isBuyBack(shopSlot, catalog) ? valueOf(item, catalog).value_or(0)
                                        : priceOf(item, catalog);
}

/// A pile that a map or a list of drops has put there is worth its kind's price.
int coinsIn(const Item& item, const Catalog& catalog) {
    const std::optional<ItemPart>& part = catalog[item.kind].item;
    if (!part || !part->gear.isGold) {
        return 0;
    }
    return item == Item{item.kind} ? std::max(1, part->gear.price) : item.count;
}

std::optional<ItemPlace> placeOfUse(const Item& item, const Catalog& catalog) {
    const ItemPart& part = catalog[item.kind].item.value();
    if (part.gear.slot) {
        return ItemPlace{ItemHolder::Worn, static_cast<std::size_t>(*part.gear.slot)};
    }
    return part.weapon ? std::optional(ItemPlace{ItemHolder::Hand}) : std::nullopt;
}

const Item* itemAt(const ItemPlace& place, const Possessions& possessions, const Bag& bag) {
    const std::optional<Item>* slot = slotAt(place, possessions, bag);
    return slot != nullptr && slot->has_value() ? &slot->value() : nullptr;
}

Reason objectionToMove(const MoveItem& move, Entity hero, const Career& career,
                       const Catalog& catalog, const World& world) {
    return workOut(move, hero, career, catalog, world).objection;
}

}  // namespace cinderpath
