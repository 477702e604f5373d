#include "sim/reserves.h"

#include <algorithm>
#include <map>
#include <set>
#include <string_view>

#include "ai/scripts/signals.h"
#include "content/trigger_subjects.h"
#include "sim/placing.h"
#include "sim/spawning.h"

namespace cinderpath {
namespace {

std::set<std::string_view> namesIn(std::vector<std::string> Trigger::*action, const Level& level) {
    std::set<std::string_view> names;
    for (const Trigger& trigger : level.triggers) {
        names.insert((trigger.*action).begin(), (trigger.*action).end());
    }
    return names;
}

/// An area with no trigger of its name gets one that only gives the signal.
void armTriggers(const Level& level, ScriptState& scripts) {
    std::map<std::string_view, TriggerCause> causes;
    for (const Trigger& trigger : level.triggers) {
        causes.emplace(trigger.name, trigger.cause);
        scripts.triggerRuns.push_back({.trigger = trigger});
    }

    for (const TriggerArea& area : level.triggerAreas) {
        const auto [known, isNew] = causes.emplace(area.name, TriggerCause::Enter);
        if (isNew) {
            scripts.triggerRuns.push_back({.trigger = {.name = area.name}});
        }
        if (known->second == TriggerCause::Enter) {
            scripts.triggers.push_back(area);
        }
    }
}

void findWatched(State& state) {
    std::map<std::string_view, Entity> entities;
    for (const auto& [entity, identity] : state.world.identities) {
        entities.emplace(identity.name, entity);
    }

    for (TriggerRun& run : state.scripts.triggerRuns) {
        for (const std::string& name : run.trigger.watches) {
            run.watched.push_back(entities[name]);
        }
    }
}

void awaitWaking(Entity entity, const Catalog& catalog, State& state) {
    const Brain* brain = state.brains.find(entity);
    const bool sleeps = brain != nullptr && brain->activity == Activity::Sleeping;
    if (!sleeps && canBeWoken(catalog[state.world.kindOf(entity)])) {
        state.world.pawns.at(entity).isDormant = true;
    }
}

Vec2 freePlaceFor(const Placement& placement, const Kind& kind, const State& state) {
    if (!kind.pawn || state.space.bodiesNear(placement.at, kind.radius).empty()) {
        return placement.at;
    }
    return freeGroundAt({.at = placement.at}, kind, state).value_or(placement.at);
}

}  // namespace

void setUpLevel(const Level& level, const Catalog& catalog, State& state) {
    const std::set<std::string_view> spawned = namesIn(&Trigger::spawns, level);
    std::vector<Placement> present;
    for (const Placement& placement : level.placements) {
        if (spawned.contains(placement.name) && canBeSpawned(catalog[placement.kind])) {
            state.scripts.reserves.push_back({.placement = placement});
        } else {
            present.push_back(placement);
        }
    }
    populate(present, catalog, state);

    // Now, so that no mesh is built in the middle of an ambush.
    for (const Reserve& reserve : state.scripts.reserves) {
        if (const Kind& kind = catalog[reserve.placement.kind]; kind.pawn) {
            state.navigation.prepareFor(kind.radius, kind.pawn->ways);
        }
    }

    const std::set<std::string_view> woken = namesIn(&Trigger::wakes, level);
    for (const auto& [entity, identity] : state.world.identities) {
        if (woken.contains(identity.name)) {
            awaitWaking(entity, catalog, state);
        }
    }

    armTriggers(level, state.scripts);
    findWatched(state);
}

Entity bringIn(Reserve& reserve, const Catalog& catalog, State& state) {
    const std::string& name = reserve.placement.name;
    Placement placement = reserve.placement;
    placement.at = freePlaceFor(placement, catalog[placement.kind], state);

    // A call to wake that came before it did is not lost.
    bool isAwaited = false;
    bool isCalled =
        placement.dormantUntil && timesGiven(*placement.dormantUntil, state.scripts) > 0;
    for (const TriggerRun& run : state.scripts.triggerRuns) {
        if (std::ranges::count(run.trigger.wakes, name) > 0) {
            isAwaited = true;
            isCalled = isCalled || run.hasGoneOff;
            placement.isAsleep = placement.isAsleep && !run.hasGoneOff;
        }
    }
    if (isCalled) {
        placement.dormantUntil.reset();
    }

    reserve.entity = spawnNewcomer(std::move(placement), catalog, state);
    if (isAwaited && !isCalled) {
        awaitWaking(reserve.entity, catalog, state);
    }
    watchAs(name, reserve.entity, state.scripts);
    return reserve.entity;
}

Entity findPlaced(const std::string& name, const State& state) {
    for (const Reserve& reserve : state.scripts.reserves) {
        if (reserve.placement.name == name) {
            return reserve.entity;
        }
    }
    return state.world.findNamed(name);
}

void watchAs(const std::string& name, Entity entity, ScriptState& scripts) {
    for (TriggerRun& run : scripts.triggerRuns) {
        for (std::size_t index = 0; index < run.watched.size(); ++index) {
            if (run.trigger.watches[index] == name) {
                run.watched[index] = entity;
                run.wereAllDead = false;
            }
        }
    }
}

}  // namespace cinderpath
