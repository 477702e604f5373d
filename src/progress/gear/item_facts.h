/// What an item gives and is worth, and where the hero may put it. The panels and the rules ask
/// the same questions here, so that what is shown is what happens.
#pragma once

#include <optional>

#include "content/catalog.h"
#include "progress/career.h"
#include "world/decision.h"
#include "world/world.h"

namespace cinderpath {

/// Its kind's and its affixes'.
Stats statsOf(const Item& item, const Catalog& catalog);

/// Of all that is worn, and of the weapon in hand.
Stats statsOfGear(const Possessions& possessions, const Bag& bag, const Catalog& catalog);

/// What one of it costs in the shop, and what the shop pays for all of it. One that it will not
/// take has no value.
int priceOf(const Item& item, const Catalog& catalog);
std::optional<int> valueOf(const Item& item, const Catalog& catalog);

/// Whether that slot of the shop is one of the last, which hold what the hero has sold.
bool isBuyBack(std::size_t shopSlot, const Catalog& catalog);

/// What taking from that slot of the shop costs: `priceOf` one, but what the hero has sold comes
/// back whole for what it fetched. 0 for an empty slot.
int askingPrice(std::size_t shopSlot, const Possessions& possessions, const Catalog& catalog);

/// What picking it up adds to the purse. 0 for anything but gold.
int coinsIn(const Item& item, const Catalog& catalog);

/// The hand, or the slot in which it is worn. Nothing for any other item.
std::optional<ItemPlace> placeOfUse(const Item& item, const Catalog& catalog);

/// Null for an empty place, or one that there is not.
const Item* itemAt(const ItemPlace& place, const Possessions& possessions, const Bag& bag);

/// Why the hero cannot do that now, or `Reason::None`.
Reason objectionToMove(const MoveItem& move, Entity hero, const Career& career,
                       const Catalog& catalog, const World& world);

}  // namespace cinderpath
