/// Runs a scenario for all of its seconds, with no window.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "playthrough/playthrough.h"
#include "scenario/failure.h"
#include "scenario/scenario.h"

namespace cinderpath {

/// A tick that has just run. Its parts last only for the call that is given it.
struct FinishedTick {
    Ticks tick = 0;
    const Playthrough& playthrough;

    /// All that the steps asked for, those of the pointer and the keys included.
    std::span<const Command> commands;
    std::span<const Event> events;

    /// It is the first after a journey to another map, where every id means something else.
    bool isArrival() const { return playthrough.arrivesAt(tick); }
};

/// Either may be left empty.
struct RunObserver {
    std::function<void(const Playthrough&)> beforeFirstTick;
    std::function<void(const FinishedTick&)> afterTick;
};

/// Everything that failed; nothing if it passed.
std::vector<Failure> runScenario(const Scenario& scenario, const RunObserver& observer = {});

}  // namespace cinderpath
