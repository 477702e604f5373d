/// Items that come out of nowhere.
#pragma once

#include <span>

#include "content/catalog.h"
#include "core/channel.h"
#include "physics/space.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

/// Where a gift falls that the pawn has no room for: at one of `count` places round its feet.
Vec2 placeOfGift(const Kind& item, std::size_t index, std::size_t count, Entity pawn,
                 const Rules& rules, const Space& space, const World& world);

/// Into the pawn's bag, in turn. Those that do not fit fall round its feet.
void giveItems(std::span<const KindId> items, Entity pawn, const Catalog& catalog,
               const Space& space, World& world, Writer<Given> gifts, Writer<Dropped> drops);

}  // namespace cinderpath
