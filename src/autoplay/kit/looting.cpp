#include "autoplay/kit/looting.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// The longest walk that it makes for an item, in tiles.
constexpr double detourLimit = 16;

/// A floor that comes this near to an item leads to it, in tiles.
constexpr double stoopingRange = 0.8;

/// Kept for what the story may give it.
constexpr std::size_t spareSlots = 3;

}  // namespace

void Looter::observe(const Outlook& view) {
    if (const std::optional<OrderEnded> ending = view.lastEnding();
        ending && ending->order == OrderKind::PickUp) {
        std::erase(waiting_, ending->target);
    }
}

void Looter::look(const Outlook& view) {
    for (const auto& [entity, footprint] : view.world.footprints) {
        if (view.isOnScreen(footprint.at) && view.kindOf(entity).item && !seen_.contains(entity) &&
            view.canSee(footprint.at)) {
            seen_.insert(entity);
            waiting_.push_back(entity);
        }
    }
}

bool Looter::act(const Wardrobe& wardrobe, BotHands& hands) {
    const Outlook& view = wardrobe.view;
    if (wardrobe.freeSlots() < spareSlots) {
        if (const std::optional<std::size_t> junk = wardrobe.slotOfJunk()) {
            discarded_.push_back(*view.bag().slots[*junk]);
            hands.decide(MoveItem{{ItemHolder::Bag, junk}, {ItemHolder::Ground, std::nullopt}});
        }
    }

    if (const Order* order = view.order(); order != nullptr && order->kind == OrderKind::PickUp &&
                                           std::ranges::count(waiting_, order->target) > 0) {
        return true;
    }

    std::erase_if(waiting_, [&](Entity item) { return !wants(item, wardrobe); });
    std::ranges::stable_sort(waiting_, {}, [&view](Entity item) { return view.gapTo(item); });
    for (const Entity item : waiting_) {
        if (view.gapTo(item) > detourLimit) {
            break;
        }
        const std::optional<double> walk =
            view.walkBetween(view.at, view.world.positionOf(item), stoopingRange);
        if (walk && *walk <= detourLimit) {
            hands.pickUp(item);
            return true;
        }
    }
    return false;
}

/// Creatures that can be picked up are left to run about.
bool Looter::wants(Entity entity, const Wardrobe& wardrobe) const {
    const Outlook& view = wardrobe.view;
    if (!view.world.isPresent(entity) || view.kindOf(entity).pawn) {
        return false;
    }

    const Item item = view.world.itemOf(entity);
    const ItemPart& part = *view.kindOf(entity).item;
    const bool isWorthSelling = item.rarity != Rarity::Common && part.gear.price > 0 &&
                                std::ranges::count(discarded_, item) == 0;
    return part.gear.isGold || isWorthSelling || wardrobe.hasUseFor(item);
}

}  // namespace cinderpath
