/// Every move of an item, worked out on copies. So a move that is refused half way has changed
/// nothing, and asking about one is the same as making it.
#pragma once

#include <optional>
#include <vector>

#include "content/catalog.h"
#include "progress/career.h"
#include "world/decision.h"
#include "world/messages/career.h"
#include "world/world.h"

namespace cinderpath {

struct Dealing {
    Reason objection = Reason::None;

    // With no objection: what the hero then has, and what has moved, with any that made way last.
    Bag bag;
    Possessions possessions;
    std::vector<ItemMoved> moves;
};

Dealing workOut(const MoveItem& move, Entity hero, const Career& career, const Catalog& catalog,
                const World& world);

/// Null for a place that there is not, or that names no one slot.
const std::optional<Item>* slotAt(const ItemPlace& place, const Possessions& possessions,
                                  const Bag& bag);

}  // namespace cinderpath
