/// The dead. They have no body, so they block nothing and stop no shot, but they can still be
/// pushed, and burst.
#pragma once

#include "combat/battlefield.h"

namespace cinderpath {

/// Whether there is anything of it to push or burst. A broken prop has nothing.
bool isWhole(Entity corpse, const Catalog& catalog, const World& world);

/// Strikes the dying that this tick's swings and shots have passed through.
void strikeTheDying(Reader<Fired> blows, Reader<Detonated> detonations, const Battlefield& field);

/// Moves each corpse by its push, as far as a wall.
void slideCorpses(const Rules& rules, const Space& space, World& world, Writer<Moved> moves);

/// Removes the dead that have lain long enough, except `kept`, which the camera is on.
void clearCorpses(const Rules& rules, World& world, Entity kept);

}  // namespace cinderpath
