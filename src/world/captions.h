/// What a thing is called and what it says: its level's words for it, or else its kind's.
#pragma once

#include <string>

#include "content/catalog.h"
#include "world/world.h"

namespace cinderpath {

/// Both still answer for a thing that has gone in the last tick, such as an item picked up.
const std::string& labelOf(Entity entity, const Catalog& catalog, const World& world);

/// The line that it said last, or its first if it has yet to speak. It may be empty.
const std::string& lineOf(Entity entity, const Catalog& catalog, const World& world);

}  // namespace cinderpath
