#include "progress/gear/dealing.h"

#include <algorithm>
#include <utility>

#include "progress/gear/item_facts.h"
#include "world/belongings.h"

namespace cinderpath {
namespace {

/// For both constant and changeable holders.
template <typename Owned, typename Carried>
auto findSlot(const ItemPlace& place, Owned& possessions, Carried& bag) -> decltype(&bag.inHand) {
    const auto within = [&place](auto& slots) {
        return place.slot && *place.slot < slots.size() ? &slots[*place.slot] : nullptr;
    };

    switch (place.holder) {
        case ItemHolder::Bag:
            return within(bag.slots);
        case ItemHolder::Hand:
            return &bag.inHand;
        case ItemHolder::Worn:
            return within(possessions.worn);
        case ItemHolder::Stash:
            return within(possessions.stash);
        case ItemHolder::Shop:
            return within(possessions.shop);
        case ItemHolder::Ground:
            break;
    }
    return nullptr;
}

Reason objectionToPlace(ItemHolder holder, Entity hero, const Career& career, const World& world) {
    const std::optional<Meeting>& meeting = career.chronicle.meeting;
    if ((holder == ItemHolder::Shop && (!meeting || meeting->business != Business::Trade)) ||
        (holder == ItemHolder::Stash && (!meeting || meeting->business != Business::Stash))) {
        return Reason::NotHere;
    }
    return holder == ItemHolder::Hand && world.rides.contains(hero) ? Reason::Riding : Reason::None;
}

bool isOnHero(ItemHolder holder) {
    return holder == ItemHolder::Bag || holder == ItemHolder::Hand || holder == ItemHolder::Worn;
}

struct Dealer {
    const Catalog& catalog;
    Entity hero;
    Dealing& dealing;
    ItemPlace from;

    Reason moveTo(const ItemPlace& to) const {
        std::optional<Item>* source = slotIn(from);
        if (source == nullptr || !*source) {
            return Reason::WrongTarget;
        }

        const Item item = **source;
        if (from.holder == ItemHolder::Shop) {
            return buy(item, to);
        }
        if (catalog[item.kind].item->gear.isBound && !isOnHero(to.holder)) {
            return Reason::Bound;
        }

        source->reset();
        return to.holder == ItemHolder::Shop ? sell(item) : put(item, to);
    }

private:
    std::optional<Item>* slotIn(const ItemPlace& place) const {
        return findSlot(place, dealing.possessions, dealing.bag);
    }

    void note(const Item& item, const ItemPlace& origin, const ItemPlace& end) const {
        dealing.moves.push_back({.entity = hero, .item = item, .from = origin, .to = end});
    }

    Reason buy(const Item& item, const ItemPlace& to) const {
        if (!isOnHero(to.holder)) {
            return Reason::WrongPlace;
        }

        const int price = askingPrice(from.slot.value(), dealing.possessions, catalog);
        if (price > dealing.possessions.gold) {
            return Reason::NoGold;
        }
        if (const Reason objection = put(item, to); objection != Reason::None) {
            return objection;
        }

        if (*from.slot >= catalog.campaign->treasure.shop.staples.size()) {
            slotIn(from)->reset();
        }
        dealing.possessions.gold -= price;
        dealing.moves.front().gold = -price;
        return Reason::None;
    }

    /// What was sold before moves along, as far as the first gap. With none, the oldest goes.
    Reason sell(const Item& item) const {
        const std::optional<int> value = valueOf(item, catalog);
        std::vector<std::optional<Item>>& shop = dealing.possessions.shop;
        std::size_t slot = 0;
        while (slot < shop.size() && !isBuyBack(slot, catalog)) {
            ++slot;
        }
        if (!value || slot == shop.size() || *value > mostGold - dealing.possessions.gold) {
            return Reason::Unwanted;
        }

        note(item, from, {ItemHolder::Shop, slot});
        dealing.moves.front().gold = *value;
        dealing.possessions.gold += *value;
        for (std::optional<Item> moving = item; moving && slot < shop.size(); ++slot) {
            std::swap(moving, shop[slot]);
        }
        return Reason::None;
    }

    bool suits(const Item& item, const ItemPlace& place) const {
        if (place.holder == ItemHolder::Bag) {
            return suitsSlot(item, place.slot.value(), dealing.bag, catalog);
        }
        if (place.holder == ItemHolder::Stash) {
            return !catalog[item.kind].item->gear.isBound;
        }

        const std::optional<ItemPlace> use = placeOfUse(item, catalog);
        return use && use->holder == place.holder &&
               (place.holder == ItemHolder::Hand || use->slot == place.slot);
    }

    /// The item has been taken up from `from`.
    Reason put(const Item& item, ItemPlace to) const {
        if (to.holder == ItemHolder::Ground) {
            note(item, from, {ItemHolder::Ground});
            return Reason::None;
        }
        if (!to.slot && (to.holder == ItemHolder::Bag || to.holder == ItemHolder::Stash)) {
            return stow(item, from, to.holder);
        }
        if (!to.slot && to.holder == ItemHolder::Worn) {
            to.slot = placeOfUse(item, catalog).value_or(to).slot;
        }

        std::optional<Item>* target = slotIn(to);
        if (target == nullptr || !suits(item, to)) {
            return Reason::WrongPlace;
        }
        if (*target) {
            return putOnAnother(item, to, **target);
        }

        *target = item;
        if (target != slotIn(from)) {
            note(item, from, to);
        }
        return Reason::None;
    }

    Reason putOnAnother(const Item& item, const ItemPlace& to, Item& other) const {
        const bool isBought = from.holder == ItemHolder::Shop;
        Item merged = item;
        merged.count = std::min(item.count, roomInStack(other, item, catalog));
        if (merged.count == item.count || (merged.count > 0 && !isBought)) {
            other.count += merged.count;
            note(merged, from, to);
            if (merged.count < item.count) {
                slotIn(from)->emplace(item).count -= merged.count;
            }
            return Reason::None;
        }

        if (!isBought && suits(other, from)) {
            note(item, from, to);
            note(other, to, from);
            *slotIn(from) = std::exchange(other, item);
            return Reason::None;
        }

        // They cannot change places. What is in use makes way, and anything else stays where it is.
        if (to.holder == ItemHolder::Hand || to.holder == ItemHolder::Worn) {
            note(item, from, to);
            return stow(std::exchange(other, item), to, ItemHolder::Bag);
        }
        return to.holder == from.holder ? Reason::WrongPlace : stow(item, from, to.holder);
    }

    Reason stow(const Item& item, const ItemPlace& origin, ItemHolder holder) const {
        const bool isForBag = holder == ItemHolder::Bag;
        const std::optional<std::size_t> slot =
            isForBag ? stowInBag(item, dealing.bag, catalog)
                     : stowInChest(item, dealing.possessions.stash, catalog);
        if (!slot) {
            return isForBag ? Reason::BagFull : Reason::StashFull;
        }

        note(item, origin, {holder, slot});
        return Reason::None;
    }
};

}  // namespace

Dealing workOut(const MoveItem& move, Entity hero, const Career& career, const Catalog& catalog,
                const World& world) {
    if (!world.isPresent(hero) || !world.bags.contains(hero)) {
        return {.objection = Reason::ActorGone};
    }
    for (const ItemHolder holder : {move.from.holder, move.to.holder}) {
        if (const Reason objection = objectionToPlace(holder, hero, career, world);
            objection != Reason::None) {
            return {.objection = objection};
        }
    }

    Dealing dealing{.bag = world.bags.at(hero), .possessions = career.possessions};
    dealing.objection = Dealer{catalog, hero, dealing, move.from}.moveTo(move.to);
    return dealing;
}

const std::optional<Item>* slotAt(const ItemPlace& place, const Possessions& possessions,
                                  const Bag& bag) {
    return findSlot(place, possessions, bag);
}

}  // namespace cinderpath
