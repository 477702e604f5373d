/// How far each script has got, who is still dormant, and the signals that set them off.
#pragma once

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

struct ScriptState {
    /// The row goes when the script ends.
    Table<ScriptRun> runs;

    /// The signal that each dormant pawn waits for.
    Table<std::string> dormancies;

    /// Those that nobody has stepped on yet.
    std::vector<TriggerArea> triggers;

    std::vector<SignalCount> signals;
};

}  // namespace cinderpath
