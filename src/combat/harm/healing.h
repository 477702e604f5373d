/// Shots that mend the ally whom they end in, and wounds that close by themselves.
#pragma once

#include "content/catalog.h"
#include "core/channel.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

/// A healer's `Damage` stat counts for its healing too.
void healTargets(Reader<Detonated> detonations, const Catalog& catalog, World& world,
                 Writer<Healed> healed);

void regenerateHealth(World& world);

}  // namespace cinderpath
