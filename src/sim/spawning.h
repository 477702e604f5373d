/// How things enter the state, keeping the tables, the physics and the navmeshes in step.
#pragma once

#include <span>
#include <string>

#include "content/catalog.h"
#include "content/level.h"
#include "core/channel.h"
#include "sim/state.h"

namespace cinderpath {

/// Fills an empty state with a level's things.
void populate(std::span<const Placement> placements, const Catalog& catalog, State& state);

/// If its name is taken it gets a number: "squire.2".
Entity spawnNewcomer(Placement placement, const Catalog& catalog, State& state);

/// On the ground, with all that was rolled for it. It is named as a newcomer is.
Entity spawnItem(const std::string& name, const Item& item, Vec2 at, const Catalog& catalog,
                 State& state);

/// It is named after its slot, as "ghoul@17", which takes no search, and no more names than slots.
Entity spawnOneOfMany(KindId kind, Vec2 at, const Catalog& catalog, State& state);

/// The same entity lives again, whole, with its bag and its kind's weapon. It has no script.
void standUp(Entity corpse, Vec2 at, const Catalog& catalog, State& state);

/// An item is named after whoever dropped it: "ghoul.health_potion", then "ghoul.health_potion.2".
void spawnDropped(Reader<Dropped> drops, const Catalog& catalog, State& state,
                  Writer<Spawned> spawns);

void applyDoorMoves(Reader<DoorMoved> moves, State& state);

}  // namespace cinderpath
