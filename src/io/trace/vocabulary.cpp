#include "io/trace/vocabulary.h"

#include "content/mind.h"
#include "content/ways_of_moving.h"

namespace cinderpath {
namespace {

const std::vector<EventForm> formsOfEvents{
    {"moved", {"at"}},
    {"arrived", {"at", "target"}},
    {"path_changed", {"result"}, pathChangeNames},
    {"order_ended", {"order", "result", "reason", "target"}, orderResultNames},
    {"picked_up", {"target"}},
    {"interacted", {"target"}},
    {"opened", {}},
    {"shut", {}},
    {"used", {"kind", "amount"}},
    {"dropped", {"kind", "at", "rarity"}},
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
    {"damaged", {"amount", "source", "type", "absorbed", "part", "result"}, damageResultNames},
    {"afflicted", {"status", "source"}},
    {"recovered", {"status"}},
    {"died", {"source"}},
    {"leapt", {"at"}},
    {"wall_kicked", {"at"}},
    {"landed", {"at"}},
    {"fell", {"at"}},
    {"posture_changed", {"result"}, postureNames},
    {"relocated", {"at", "target"}},
    {"departed", {"target"}},
    {"mounted", {"target"}},
    {"dismounted", {"target"}},
    {"dismount_refused", {"target", "reason"}},
    {"rammed", {"at", "target"}},
    {"noise", {"at", "amount", "result"}, noiseCauseNames},
    {"heard", {"source", "at", "result"}, wayToHearNames},
    {"wariness_changed", {"result"}, warinessNames},
    {"said", {"text"}},
    {"signalled", {"text"}},
    {"awoke", {}},
    {"unlocked", {"target", "kind"}},
    {"appeared", {}},
    {"given", {"kind"}},
    {"narrated", {"text"}},
    {"answered", {"target", "text"}},
    {"healed", {"amount", "source"}},
    {"shield_raised", {}},
    {"shield_broke", {}},
    {"severed", {"part"}},
    {"burst", {"source"}},
    {"experience_gained", {"amount"}},
    {"level_gained", {"level"}},
    {"skill_learned", {"skill", "rank"}},
    {"phase_began", {"phase"}},
    {"gold_gained", {"amount"}},
    {"item_moved", {"kind", "rarity", "from", "to", "amount"}},
    {"decision_refused", {"reason"}},
    {"addressed", {"source", "text"}},
    {"quest_advanced", {"quest", "stage"}},
    {"waystone_found", {"target"}},
    {"checkpoint_reached", {"target"}},
    {"revived", {"at", "amount"}},
    {"act_ended", {}},
    {"wave_began", {"wave", "amount"}},
    {"wave_cleared", {"wave"}},
    {"scored", {"amount"}},
};

}  // namespace

const std::vector<EventForm>& eventForms() {
    return formsOfEvents;
}

}  // namespace cinderpath
