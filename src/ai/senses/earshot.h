/// How far a pawn hears.
#pragma once

#include "content/catalog.h"
#include "world/world.h"

namespace cinderpath {

/// Centre to centre, as alert as it now is. It is 0 for what is deaf, dead or dormant.
double earshotOf(Entity listener, double loudness, const Catalog& catalog, const World& world);

}  // namespace cinderpath
