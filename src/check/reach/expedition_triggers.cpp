/// The part of `Expedition` that gives signals and sets triggers off.
#include <algorithm>

#include "check/reach/expedition.h"

namespace cinderpath {

void Expedition::wake(std::size_t pawn) {
    done_.things[pawn].isAwake = true;
    open(pawn);
}

void Expedition::signal(const std::string& name) {
    if (!signals_.insert(name).second) {
        return;
    }

    ++deeds_;
    const auto [first, last] = wiring_.dormantUntil.equal_range(name);
    for (auto entry = first; entry != last; ++entry) {
        wake(entry->second);
    }
}

void Expedition::call(const std::string& name) {
    const auto trigger = std::ranges::find(level_.triggers, name, &Trigger::name);
    const auto number = static_cast<std::size_t>(trigger - level_.triggers.begin());
    if (trigger != level_.triggers.end() && !done_.triggers[number]) {
        setOff(number, {});
    }
    signal(name);
}

std::optional<Access> Expedition::entryTo(std::size_t area) const {
    const std::optional<std::size_t>& bearer = wiring_.bearers[area];
    return bearer && !done_.things[*bearer].isPresent ? std::nullopt : done_.areas[area];
}

std::optional<Access> Expedition::causeOf(std::size_t trigger) const {
    const TriggerCause cause = level_.triggers[trigger].cause;
    std::optional<Access> found;
    for (const std::size_t watched : wiring_.watched[trigger]) {
        std::optional<Access> access;
        if (cause == TriggerCause::Enter) {
            access = entryTo(watched);
        } else if (cause != TriggerCause::Interact && !survey_.kindOf(watched).item) {
            access = done_.things[watched].hit;
        } else if (done_.things[watched].isUsed) {
            access = done_.things[watched].touch.value_or(Access{});
        }

        if (access.has_value() != (cause == TriggerCause::AllDead)) {
            return access;
        }
        found = found && found->behind ? found : access;
    }
    return found;
}

void Expedition::setOff(std::size_t number, Access access) {
    const Trigger& trigger = level_.triggers[number];
    done_.triggers[number] = access;
    ++deeds_;

    for (const std::size_t door : wiring_.findAll(trigger.opens)) {
        open(door);
    }
    for (const std::size_t thing : wiring_.findAll(trigger.spawns)) {
        done_.things[thing].isPresent = true;
    }
    for (const std::size_t pawn : wiring_.findAll(trigger.wakes)) {
        wake(pawn);
    }
    for (const KindId item : trigger.gives) {
        take(item, std::nullopt);
    }

    if (trigger.arrival) {
        territory_.enterBeside(*trigger.arrival, access);
    } else if (!trigger.map.empty()) {
        exits_.push_back({trigger.map, trigger.leadsTo});
    }
    signal(trigger.name);
}

}  // namespace cinderpath
