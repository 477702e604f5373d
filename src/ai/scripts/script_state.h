/// How far each script has got, who is still dormant, and the triggers and signals that set them
/// off.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/level.h"
#include "core/table.h"

namespace cinderpath {

struct ScriptRun {
    PawnScript actions;

    /// The present action, and for a patrol its present point.
    std::size_t action = 0;
    std::size_t point = 0;

    /// The action has been begun, and no alarm has broken it off since.
    bool isUnderWay = false;

    /// It does nothing before this.
    Ticks restsUntil = 0;

    /// For each action that waits for a signal, how many times that had been given when it last
    /// passed. So a signal that comes early is not lost, and one is not answered twice.
    std::vector<int> signalsAnswered;
};

struct SignalCount {
    std::string name;
    int times = 0;
};

struct TriggerRun {
    Trigger trigger;

    /// One for each of its `watches`: `Entity{}` until that has appeared.
    std::vector<Entity> watched;

    /// For `Enter`: who was on it when they last moved.
    std::vector<Entity> occupants;

    /// For `AllDead`: they were, at the end of the last tick.
    bool wereAllDead = false;

    /// The pawn whose script has given its signal in this tick.
    Entity signaller;

    bool hasGoneOff = false;

    /// It has yet to take the hero where it leads, perhaps since that map could not be read.
    bool owesTravel = false;

    bool isArmed() const { return trigger.repeats || !hasGoneOff || owesTravel; }
};

/// A thing that is held back for a trigger to spawn.
struct Reserve {
    Placement placement;

    /// What it last became, which may have gone; `Entity{}` until it appears.
    Entity entity;
};

struct ScriptState {
    /// The row goes when the script ends.
    Table<ScriptRun> runs;

    /// The signal that each dormant pawn waits for.
    Table<std::string> dormancies;

    /// The ground that can still set a trigger off.
    std::vector<TriggerArea> triggers;

    /// Both are in the level's order.
    std::vector<TriggerRun> triggerRuns;
    std::vector<Reserve> reserves;

    std::vector<SignalCount> signals;
};

}  // namespace cinderpath
