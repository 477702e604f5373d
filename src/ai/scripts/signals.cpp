#include "ai/scripts/signals.h"

#include <algorithm>
#include <utility>

namespace cinderpath {
namespace {

void countSignal(const std::string& signal, ScriptState& scripts) {
    const auto known = std::ranges::find(scripts.signals, signal, &SignalCount::name);
    if (known == scripts.signals.end()) {
        scripts.signals.push_back({.name = signal, .times = 1});
    } else {
        ++known->times;
    }
}

}  // namespace

void announceLevers(Reader<Interacted> interactions, Reader<Switched> switches,
                    const Catalog& catalog, const World& world, Writer<Signalled> signals) {
    for (const auto& [actor, target] : interactions) {
        if (catalog[world.kindOf(target)].fixture == Fixture::Lever) {
            signals.publish({.entity = actor, .name = world.identities.at(target).name});
        }
    }
    for (const auto& [lever, source] : switches) {
        signals.publish({.entity = source, .name = world.identities.at(lever).name});
    }
}

void giveSignal(const std::string& name, Entity pawn, ScriptState& scripts,
                Writer<Signalled> signals) {
    signals.publish({.entity = pawn, .name = name});
    for (TriggerRun& run : scripts.triggerRuns) {
        if (run.trigger.name == name) {
            run.signaller = pawn;
        }
    }
}

void heedSignals(Reader<Signalled> signals, World& world, ScriptState& scripts,
                 Writer<Awoke> awakenings) {
    for (const Signalled& signal : signals) {
        countSignal(signal.name, scripts);

        std::vector<Entity> woken;
        for (const auto& [pawn, awaited] : scripts.dormancies) {
            if (awaited == signal.name) {
                woken.push_back(pawn);
            }
        }
        for (const Entity pawn : woken) {
            endDormancy(pawn, world, scripts, awakenings);
        }
    }
}

void endDormancy(Entity pawn, World& world, ScriptState& scripts, Writer<Awoke> awakenings) {
    scripts.dormancies.erase(pawn);
    if (std::exchange(world.pawns.at(pawn).isDormant, false)) {
        awakenings.publish({pawn});
    }
}

bool isYetToAppear(std::string_view name, const ScriptState& scripts) {
    return std::ranges::any_of(scripts.reserves, [name](const Reserve& reserve) {
        return !reserve.entity && reserve.placement.name == name;
    });
}

int timesGiven(std::string_view signal, const ScriptState& scripts) {
    const auto known = std::ranges::find(scripts.signals, signal, &SignalCount::name);
    return known == scripts.signals.end() ? 0 : known->times;
}

}  // namespace cinderpath
