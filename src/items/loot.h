/// What the dead leave behind, and where dropped things land.
#pragma once

#include "content/catalog.h"
#include "core/channel.h"
#include "core/rng.h"
#include "physics/space.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

/// A short toss from `from` along the unit vector `direction`, stopped by any wall.
Vec2 landingPoint(const Space& space, Vec2 from, Vec2 direction, double radius);

/// Each of the dead drops all that is in its bag, and what its kind's chances give.
void dropLoot(Reader<Died> deaths, const Catalog& catalog, const Space& space, World& world,
              Rng& rng, Writer<Dropped> drops);

}  // namespace cinderpath
