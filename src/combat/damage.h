/// The one resolver through which every source of harm goes.
#pragma once

#include "content/catalog.h"
#include "core/channel.h"
#include "world/messages.h"
#include "world/world.h"

namespace cinderpath {

/// Takes health, stores pushes and declares deaths. The dead take no more.
void resolveDamage(Reader<DamageRequested> requests, const Catalog& catalog, World& world,
                   Writer<Damaged> damaged, Writer<Died> deaths);

/// Removes the dead that have lain long enough, except `kept`, which the camera is on.
void clearCorpses(const Rules& rules, World& world, Entity kept);

}  // namespace cinderpath
