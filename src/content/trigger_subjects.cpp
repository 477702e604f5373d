#include "content/trigger_subjects.h"

namespace cinderpath {

bool canBeWatched(const Kind& kind, TriggerCause cause) {
    switch (cause) {
        case TriggerCause::Interact:
            return kind.item || (!kind.prop && kind.fixture != Fixture::Gate);
        case TriggerCause::Shoot:
            return kind.pawn.has_value();
        case TriggerCause::AllDead:
            return kind.pawn && (!kind.prop || kind.prop->isBreakable);
        case TriggerCause::Enter:
            break;
    }
    return false;
}

bool canBeSpawned(const Kind& kind) {
    return kind.fixture == Fixture::None && !kind.isFixedProp();
}

bool canBeWoken(const Kind& kind) {
    return kind.pawn && !kind.prop;
}

std::vector<std::string_view> phaseSignalsOf(const Kind& kind) {
    std::vector<std::string_view> signals;
    if (!kind.pawn) {
        return signals;
    }

    for (const Phase& phase : kind.pawn->phases) {
        if (!phase.signal.empty()) {
            signals.emplace_back(phase.signal);
        }
    }
    return signals;
}

bool servesCareers(const Kind& kind) {
    return kind.fixture == Fixture::Waystone || kind.fixture == Fixture::Stash ||
           kind.fixture == Fixture::Checkpoint;
}

}  // namespace cinderpath
