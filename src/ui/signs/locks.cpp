#include "ui/signs/locks.h"

#include <algorithm>

#include "world/belongings.h"

namespace cinderpath {
namespace {

/// In tiles: from how far a lock shows its key, and over how much of that the sign fades in.
constexpr double signRange = 8;
constexpr double lockFadingDistance = 1.5;

}  // namespace

const Kind* keyWantedBy(Entity door, const Simulation& simulation) {
    const Door* row = simulation.state().fixtures.doors.find(door);
    return row != nullptr && row->key && !row->isOpen ? &simulation.catalog()[*row->key] : nullptr;
}

bool canUnlock(Entity door, const Simulation& simulation) {
    const State& state = simulation.state();
    const Door* row = state.fixtures.doors.find(door);
    return row != nullptr && row->key && !row->isOpen && state.world.isPresent(state.focus) &&
           carries(state.focus, *row->key, simulation.catalog(), state.world);
}

std::vector<LockInView> locksNearHero(const Simulation& simulation) {
    const State& state = simulation.state();
    if (!state.world.isPresent(state.focus)) {
        return {};
    }

    std::vector<LockInView> locks;
    for (const auto& [entity, door] : state.fixtures.doors) {
        const Kind* key = keyWantedBy(entity, simulation);
        if (key == nullptr) {
            continue;
        }

        const double away =
            distance(state.world.positionOf(entity), state.world.positionOf(state.focus));
        if (away < signRange) {
            locks.push_back({entity, key, std::min(1.0, (signRange - away) / lockFadingDistance)});
        }
    }
    return locks;
}

bool isEmptied(Entity box, const Simulation& simulation) {
    const State& state = simulation.state();
    const Lever* lever = state.fixtures.levers.find(box);
    if (lever == nullptr || !lever->isPulled || !lever->doors.empty() ||
        !simulation.catalog()[state.world.kindOf(box)].hasLid) {
        return false;
    }

    return std::ranges::none_of(state.scripts.triggerRuns, [box](const TriggerRun& run) {
        return run.isArmed() && std::ranges::count(run.watched, box) > 0;
    });
}

}  // namespace cinderpath
