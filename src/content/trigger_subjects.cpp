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

}  // namespace cinderpath
