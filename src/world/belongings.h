/// What a pawn has with it.
#pragma once

#include "content/catalog.h"
#include "world/world.h"

namespace cinderpath {

/// In its bag or, for a weapon, in its hand. A scenario's variations on the kind count too.
bool carries(Entity pawn, KindId item, const Catalog& catalog, const World& world);

}  // namespace cinderpath
