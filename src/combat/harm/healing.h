/// Shots that mend the ally whom they end in.
#pragma once

#include "content/catalog.h"
#include "core/channel.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

void healTargets(Reader<Detonated> detonations, const Catalog& catalog, World& world,
                 Writer<Healed> healed);

}  // namespace cinderpath
