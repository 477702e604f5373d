/// The one resolver through which every source of harm goes.
#pragma once

#include "content/catalog.h"
#include "core/channel.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

/// Less health than this is what is left of rounding.
constexpr double leastHealth = 1e-9;

/// Applies resistances, takes health, stores pushes, gives statuses and declares deaths. The dead
/// take no more.
void resolveDamage(Reader<DamageRequested> requests, const Catalog& catalog, World& world,
                   Writer<Damaged> damaged, Writer<Afflicted> afflictions, Writer<Died> deaths);

/// Removes the dead that have lain long enough, except `kept`, which the camera is on.
void clearCorpses(const Rules& rules, World& world, Entity kept);

}  // namespace cinderpath
