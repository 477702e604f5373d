#include "world/belongings.h"

#include <algorithm>
#include <utility>

namespace cinderpath {
namespace {

constexpr std::size_t keptSlots = 2;

std::optional<std::size_t> slotKeptFor(const ItemPart& item) {
    if (item.heals > 0) {
        return healthPotionSlot;
    }
    return item.mana > 0 ? std::optional(manaPotionSlot) : std::nullopt;
}

/// Loot would crowd out what is used in a fight, and so would a second stack of one potion.
bool belongsOnBelt(const Item& item, const Bag& bag, const Catalog& catalog) {
    const ItemPart& part = catalog[item.kind].item.value();
    if (part.weapon) {
        return item.level == 0;
    }

    for (std::size_t slot = 0; slot < bag.beltSlots; ++slot) {
        if (bag.itemIn(slot) == item.kind) {
            return false;
        }
    }
    return part.heals > 0 || part.mana > 0 || part.shield > 0;
}

/// The belt takes what the pack has no room for, and the other way round.
std::optional<std::size_t> emptySlotFor(const Item& item, const Bag& bag, const Catalog& catalog) {
    const std::size_t first = belongsOnBelt(item, bag, catalog) ? 0 : bag.beltSlots;
    for (std::size_t step = 0; step < bag.slots.size(); ++step) {
        const std::size_t slot = (first + step) % bag.slots.size();
        if (!bag.slots[slot] && suitsSlot(item, slot, bag, catalog)) {
            return slot;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> stow(Item item, std::span<std::optional<Item>> slots,
                                std::optional<std::size_t> emptySlot, const Catalog& catalog) {
    int room = 0;
    for (const std::optional<Item>& slot : slots) {
        room += slot ? roomInStack(*slot, item, catalog) : 0;
    }
    if (room < item.count && !emptySlot) {
        return std::nullopt;
    }

    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        const int taken =
            slots[slot] ? std::min(item.count, roomInStack(*slots[slot], item, catalog)) : 0;
        if (taken > 0) {
            slots[slot]->count += taken;
            item.count -= taken;
            if (item.count == 0) {
                return slot;
            }
        }
    }
    slots[emptySlot.value()] = item;
    return emptySlot;
}

}  // namespace

bool carries(Entity pawn, KindId item, const Catalog& catalog, const World& world) {
    const Kind& wanted = catalog[item];
    const Ride* ride = world.rides.find(pawn);
    const std::optional<WeaponId> wielded =
        ride != nullptr ? ride->ownWeapon : world.pawns.at(pawn).weapon;
    if (wielded && wanted.item && wanted.item->weapon == wielded) {
        return true;
    }

    return std::ranges::any_of(world.bags.at(pawn).slots, [&](const std::optional<Item>& slot) {
        return slot && catalog[slot->kind].id == wanted.id;
    });
}

bool suitsSlot(const Item& item, std::size_t slot, const Bag& bag, const Catalog& catalog) {
    return slot < bag.slots.size() && (slot >= std::min(keptSlots, bag.beltSlots) ||
                                       slotKeptFor(catalog[item.kind].item.value()) == slot);
}

int roomInStack(const Item& stack, const Item& item, const Catalog& catalog) {
    Item alike = item;
    alike.count = stack.count;
    return alike == stack ? std::max(0, catalog[item.kind].item->gear.stack - stack.count) : 0;
}

std::optional<std::size_t> stowInBag(const Item& item, Bag& bag, const Catalog& catalog) {
    const std::optional<std::size_t> slot = emptySlotFor(item, bag, catalog);

    // A key that does nothing is worse than a stack that is not full.
    if (slot && slot == slotKeptFor(catalog[item.kind].item.value()) &&
        belongsOnBelt(item, bag, catalog)) {
        bag.slots[*slot] = item;
        return slot;
    }
    return stow(item, bag.slots, slot, catalog);
}

std::optional<std::size_t> stowInChest(const Item& item, std::span<std::optional<Item>> slots,
                                       const Catalog& catalog) {
    const auto slot =
        static_cast<std::size_t>(std::ranges::find(slots, std::optional<Item>{}) - slots.begin());
    return stow(item, slots, slot < slots.size() ? std::optional(slot) : std::nullopt, catalog);
}

bool receive(Entity pawn, const Item& item, const Catalog& catalog, World& world) {
    Bag& bag = world.bags.at(pawn);
    if (!hasBelt(bag)) {
        return bag.add(item);
    }

    const ItemPart& part = catalog[item.kind].item.value();
    if (part.weapon && !bag.inHand && world.isPresent(pawn) && !world.rides.contains(pawn)) {
        bag.inHand = item;
        Pawn& wielder = world.pawns.at(pawn);
        wielder.lastWeapon = std::exchange(wielder.weapon, part.weapon);
        return true;
    }
    return part.gear.isGold || stowInBag(item, bag, catalog).has_value();
}

}  // namespace cinderpath
