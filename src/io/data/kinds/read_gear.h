/// The keys of an item that matter to a hero with a career. `docs/loot.md` has them.
#pragma once

#include "content/kind.h"
#include "io/json/json_document.h"

namespace cinderpath {

/// The highest level that an item or an affix may need.
constexpr int itemLevelLimit = 1000;

/// `item` is what the node's other keys say.
GearPart readGearPart(const JsonNode& node, const ItemPart& item);

}  // namespace cinderpath
