/// What a pawn has with it, and where in its bag a new thing goes.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "content/catalog.h"
#include "world/world.h"

namespace cinderpath {

/// These two slots of a belt take nothing else, so that their keys always mean the same.
constexpr std::size_t healthPotionSlot = 0;
constexpr std::size_t manaPotionSlot = 1;

/// In its bag or, for a weapon, in its hand. A scenario's variations on the kind count too.
bool carries(Entity pawn, KindId item, const Catalog& catalog, const World& world);

/// Only a hero with a career has one.
inline bool hasBelt(const Bag& bag) {
    return bag.beltSlots > 0;
}

/// Whether the bag has that slot, and does not keep it for something else.
bool suitsSlot(const Item& item, std::size_t slot, const Bag& bag, const Catalog& catalog);

/// How many more of `item` the stack would take.
int roomInStack(const Item& stack, const Item& item, const Catalog& catalog);

// These two fill stacks first, and give the last slot that they put any in. If there is not room
// for all of the item they change nothing, and give none.
std::optional<std::size_t> stowInBag(const Item& item, Bag& bag, const Catalog& catalog);
std::optional<std::size_t> stowInChest(const Item& item, std::span<std::optional<Item>> slots,
                                       const Catalog& catalog);

/// For what is picked up or given. False if there is no room. A hero with a career wields a weapon
/// if its hand is empty, and needs no room for gold, which its career counts.
bool receive(Entity pawn, const Item& item, const Catalog& catalog, World& world);

}  // namespace cinderpath
