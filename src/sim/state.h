/// Everything that outlives a tick. It has no behaviour, and no feature can name it.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "ai/brain.h"
#include "ai/scripts/script_state.h"
#include "ai/senses/senses.h"
#include "combat/combat_state.h"
#include "control/order.h"
#include "core/rng.h"
#include "interaction/fixtures.h"
#include "movement/paths/navigation.h"
#include "movement/walker.h"
#include "physics/space.h"
#include "sim/horde/horde_run.h"
#include "world/world.h"

namespace cinderpath {

struct Career;

/// What a map is to a career.
struct CareerArea {
    /// The name of its file, less the extension.
    std::string id;

    int level = 0;

    /// The names of those that the level says are elites.
    std::vector<std::string> elites;
};

struct State {
    Box bounds;
    Rng rng;

    /// Both follow from the level and the tables below.
    Navigation navigation;
    Space space;

    World world;
    Orders orders;
    OrderQueues queues;
    Walkers walkers;
    CombatState combat;
    Fixtures fixtures;
    Brains brains;
    Senses senses;
    ScriptState scripts;

    /// What the camera follows: the entity named "hero", if there is one. While that guides a shot,
    /// the camera follows `combat.shotGuidedBy(focus)` instead.
    Entity focus;

    CareerArea area;

    /// Null unless the hero has one and is here. Nothing shares it: the pointer only spares most
    /// code the headers of `progress`.
    std::shared_ptr<Career> career;

    /// None unless the level is an arena.
    std::optional<HordeRun> horde;
};

}  // namespace cinderpath
