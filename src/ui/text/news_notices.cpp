#include "ui/text/news_notices.h"

#include <algorithm>
#include <span>

#include "core/translation.h"
#include "ui/text/articles.h"
#include "world/captions.h"

namespace cinderpath {
namespace {

/// By hand or by a hit, in the last tick.
Entity leverMovedByHero(const Simulation& simulation) {
    const State& state = simulation.state();
    for (const Switched& hit : simulation.bus().messages<Switched>()) {
        if (hit.source == state.focus) {
            return hit.entity;
        }
    }
    for (const Interacted& pull : simulation.bus().messages<Interacted>()) {
        if (pull.entity == state.focus && state.fixtures.levers.contains(pull.target)) {
            return pull.target;
        }
    }
    return {};
}

/// Whether one that has any of that action went off in the last tick.
bool hasTriggerDone(std::vector<std::string> Trigger::*action, const Simulation& simulation) {
    const std::span<const Signalled> signals = simulation.bus().messages<Signalled>();
    return std::ranges::any_of(simulation.state().scripts.triggerRuns, [&](const TriggerRun& run) {
        return !(run.trigger.*action).empty() &&
               std::ranges::count(signals, run.trigger.name, &Signalled::name) > 0;
    });
}

/// Anything that shows for itself what a lever was for.
bool hasAnythingElseHappened(const Simulation& simulation) {
    const MessageBus& bus = simulation.bus();
    return !bus.messages<Narrated>().empty() || !bus.messages<Given>().empty() ||
           !bus.messages<Appeared>().empty() || !bus.messages<Awoke>().empty() ||
           !bus.messages<Departed>().empty() || hasTriggerDone(&Trigger::wakes, simulation) ||
           std::ranges::any_of(bus.messages<Relocated>(), &Relocated::isByTrigger);
}

}  // namespace

std::optional<std::string> newsNotice(const Simulation& simulation) {
    const State& state = simulation.state();
    const Catalog& catalog = simulation.catalog();
    for (const PickedUp& pickUp : simulation.bus().messages<PickedUp>()) {
        const std::string& line = lineOf(pickUp.target, catalog, state.world);
        if (pickUp.entity == state.focus && !line.empty() &&
            !catalog[state.world.kindOf(pickUp.target)].item.value().isGoal) {
            return translated(line);
        }
    }
    for (const Unlocked& unlocking : simulation.bus().messages<Unlocked>()) {
        if (unlocking.entity == state.focus) {
            return translated("Unlocked with {key}.", {blankOfKey(catalog[unlocking.key])});
        }
    }

    if (!simulation.bus().messages<CheckpointReached>().empty()) {
        return translated("Checkpoint. If you fall, you will rise here.");
    }

    const Entity lever = leverMovedByHero(simulation);
    const std::span<const DoorMoved> moves = simulation.bus().messages<DoorMoved>();
    if (!moves.empty() && (lever || hasTriggerDone(&Trigger::opens, simulation))) {
        const FilledBlank door{"door",
                               translated(labelOf(moves.back().entity, catalog, state.world))};
        return moves.back().isOpen ? translated("{door} opened.", {door})
                                   : translated("{door} shut.", {door});
    }
    if (lever && !hasAnythingElseHappened(simulation)) {
        return catalog[state.world.kindOf(lever)].hasLid ? translated("It is empty.")
                                                         : translated("Nothing seems to happen.");
    }
    return std::nullopt;
}

}  // namespace cinderpath
