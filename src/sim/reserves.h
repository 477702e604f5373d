/// How a level begins, with some of its things held back for its triggers, and how those come in.
#pragma once

#include "content/catalog.h"
#include "content/level.h"
#include "sim/state.h"

namespace cinderpath {

/// Fills an empty state with the level's things and triggers. What a trigger spawns is kept in
/// reserve, and what one wakes is dormant unless it sleeps.
void setUpLevel(const Level& level, const Catalog& catalog, State& state);

/// At its place, or beside that if a body is on it. If its corpse still has its name, it gets a
/// number: "ghoul.2".
Entity bringIn(Reserve& reserve, const Catalog& catalog, State& state);

/// The thing of a placement's name, which may have gone; `Entity{}` if it has yet to appear.
Entity findPlaced(const std::string& name, const State& state);

/// The triggers that watch that name watch this entity from now on.
void watchAs(const std::string& name, Entity entity, ScriptState& scripts);

}  // namespace cinderpath
