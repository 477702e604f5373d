#include "io/trace/vocabulary.h"

namespace cinderpath {

const std::vector<EventForm>& eventForms() {
    static const std::vector<EventForm> forms{
        {"moved", {"at"}},
        {"arrived", {"at", "target"}},
        {"path_changed", {"result"}, pathChangeNames},
        {"order_ended", {"order", "result", "reason", "target"}, orderResultNames},
        {"picked_up", {"target"}},
        {"interacted", {"target"}},
        {"opened", {}},
        {"shut", {}},
        {"used", {"kind", "amount"}},
        {"dropped", {"kind", "at"}},
        {"spawned", {"kind", "at"}},
        {"fired", {}},
        {"bounced", {"at", "target"}},
        {"pierced", {"at", "target"}},
        {"stuck", {"at", "target"}},
        {"detonated", {"at", "result", "target", "cause"}, detonationResultNames},
        {"blasted", {"at", "radius"}},
        {"lock_warned", {"source"}},
        {"lock_broken", {"source"}},
        {"switched", {"source"}},
        {"damaged", {"amount", "source", "type"}},
        {"afflicted", {"status", "source"}},
        {"recovered", {"status"}},
        {"died", {"source"}},
    };
    return forms;
}

}  // namespace cinderpath
