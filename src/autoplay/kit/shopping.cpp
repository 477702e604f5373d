#include "autoplay/kit/shopping.h"

#include "progress/gear/item_facts.h"

namespace cinderpath {
namespace {

/// How many times its full health it wants in potions before it looks at gear, and after.
constexpr double leastHealing = 2;
constexpr double ampleHealing = 5;

/// Likewise for mana.
constexpr double ampleMana = 2;

/// The least share by which a thing must make it stronger to be worth buying.
constexpr double worthBuying = 0.02;

/// The ware with the highest score above 0 that it can pay for and carry.
template <typename Score>
std::optional<MoveItem> bestPurchase(const Outlook& view, Score scoreOf) {
    const std::vector<std::optional<Item>>& shop = view.career.possessions.shop;
    std::optional<MoveItem> best;
    double bestScore = 0;
    for (std::size_t slot = 0; slot < shop.size(); ++slot) {
        const MoveItem move{{ItemHolder::Shop, slot}, {ItemHolder::Bag, std::nullopt}};
        const double score = shop[slot] ? scoreOf(*shop[slot]) : 0;
        if (score > bestScore && objectionToMove(move, view.hero, view.career, view.catalog,
                                                 view.world) == Reason::None) {
            best = move;
            bestScore = score;
        }
    }
    return best;
}

/// The strongest on sale, unless all that it carries give `wanted` between them.
std::optional<MoveItem> supplyToBuy(double ItemPart::*gift, double wanted, const Outlook& view) {
    const auto giftOf = [&](const Item& item) { return *view.catalog[item.kind].item.*gift; };
    double carried = 0;
    for (const std::optional<Item>& item : view.bag().slots) {
        carried += item ? giftOf(*item) * item->count : 0;
    }
    return carried < wanted ? bestPurchase(view, giftOf) : std::nullopt;
}

std::optional<MoveItem> nextDeal(const Wardrobe& wardrobe) {
    const Outlook& view = wardrobe.view;
    if (const std::optional<std::size_t> junk = wardrobe.slotOfJunk()) {
        return MoveItem{{ItemHolder::Bag, junk}, {ItemHolder::Shop, std::nullopt}};
    }
    if (auto potion = supplyToBuy(&ItemPart::heals, leastHealing * view.health().full, view)) {
        return potion;
    }
    if (auto gear = bestPurchase(view, [&](const Item& item) {
            return wardrobe.appraisal.gainFrom(item, view) - worthBuying;
        })) {
        return gear;
    }
    if (auto potion = supplyToBuy(&ItemPart::heals, ampleHealing * view.health().full, view)) {
        return potion;
    }

    const Mana* mana = view.world.manas.find(view.hero);
    return supplyToBuy(&ItemPart::mana, mana != nullptr ? ampleMana * mana->full : 0, view);
}

}  // namespace

bool makeDeal(const Wardrobe& wardrobe, BotHands& hands) {
    // What it has bought is put on first, so that it does not buy a second for the same place.
    if (wardrobe.dress(hands)) {
        return true;
    }

    const std::optional<MoveItem> deal = nextDeal(wardrobe);
    if (deal) {
        hands.decide(*deal);
    }
    return deal.has_value();
}

}  // namespace cinderpath
