#include "autoplay/kit/dressing.h"

#include <algorithm>

#include "progress/gear/item_facts.h"

namespace cinderpath {
namespace {

/// It is used up: a potion or a charm.
bool isSupply(const ItemPart& item) {
    return item.heals > 0 || item.mana > 0 || item.shield > 0;
}

}  // namespace

bool Wardrobe::hasUseFor(const Item& item) const {
    const ItemPart& part = *view.catalog[item.kind].item;
    return isSupply(part) || isNeeded(item.kind) || appraisal.isUsefulWeapon(item, view) ||
           (part.gear.slot && appraisal.gainFrom(item, view) > 0);
}

std::optional<std::size_t> Wardrobe::slotOfJunk() const {
    std::optional<std::size_t> cheapest;
    int least = 0;
    for (std::size_t slot = 0; slot < view.bag().slots.size(); ++slot) {
        const std::optional<Item>& item = view.bag().slots[slot];
        const std::optional<int> value = item ? valueOf(*item, view.catalog) : std::nullopt;
        if (value && (!cheapest || *value < least) && !hasUseFor(*item)) {
            cheapest = slot;
            least = *value;
        }
    }
    return cheapest;
}

std::size_t Wardrobe::freeSlots() const {
    const Bag& bag = view.bag();
    return std::ranges::count(std::span(bag.slots).subspan(bag.beltSlots), std::optional<Item>{});
}

bool Wardrobe::dress(BotHands& hands) const {
    for (std::size_t slot = 0; slot < view.bag().slots.size(); ++slot) {
        const std::optional<Item>& item = view.bag().slots[slot];
        if (!item || !view.catalog[item->kind].item->gear.slot ||
            appraisal.gainFrom(*item, view) <= 0) {
            continue;
        }

        const MoveItem move{{ItemHolder::Bag, slot}, placeOfUse(*item, view.catalog).value()};
        if (objectionToMove(move, view.hero, view.career, view.catalog, view.world) ==
            Reason::None) {
            hands.decide(move);
            return true;
        }
    }
    return false;
}

}  // namespace cinderpath
