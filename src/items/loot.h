/// What the dead leave behind, and where dropped things land.
#pragma once

#include "content/catalog.h"
#include "core/channel.h"
#include "core/rng.h"
#include "physics/space.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

/// Where the pawn's things are tossed from: its own place, unless nobody could get them there.
Vec2 dropOriginOf(Entity pawn, const Space& space, const World& world);

/// `from` plus `toss`, unless a wall, a shore or the brink of a pit stops the item first.
Vec2 landingPoint(const Space& space, Vec2 from, Vec2 toss, double radius);

/// Each of the dead drops all that is in its bag, and what its kind's chances give.
void dropLoot(Reader<Died> deaths, const Catalog& catalog, const Space& space, World& world,
              Rng& rng, Writer<Dropped> drops);

}  // namespace cinderpath
