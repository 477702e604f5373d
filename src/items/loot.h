/// What the dead leave behind.
#pragma once

#include "content/catalog.h"
#include "core/channel.h"
#include "core/rng.h"
#include "physics/space.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

/// Each of the dead drops what its kind's chances give and, unless it is a hero with a career, all
/// that is in its bag.
void dropLoot(Reader<Died> deaths, const Catalog& catalog, const Space& space, World& world,
              Rng& rng, Writer<Dropped> drops);

}  // namespace cinderpath
