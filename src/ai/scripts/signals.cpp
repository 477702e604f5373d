#include "ai/scripts/signals.h"

#include <algorithm>

namespace cinderpath {
namespace {

void count(const std::string& signal, ScriptState& scripts) {
    const auto known = std::ranges::find(scripts.signals, signal, &SignalCount::name);
    if (known == scripts.signals.end()) {
        scripts.signals.push_back({.name = signal, .times = 1});
    } else {
        ++known->times;
    }
}

}  // namespace

void Signalling::springTriggers(Reader<Moved> moves, Reader<Relocated> relocations) const {
    if (scripts.triggers.empty()) {
        return;
    }

    if (world.now == 0) {
        for (const auto& [pawn, row] : world.pawns) {
            stepOn(pawn, world.positionOf(pawn));
        }
    }
    for (const Moved& move : moves) {
        stepOn(move.entity, move.to);
    }
    for (const Relocated& relocation : relocations) {
        stepOn(relocation.entity, relocation.to);
    }
}

void Signalling::stepOn(Entity pawn, Vec2 at) const {
    const Kind& kind = catalog[world.kindOf(pawn)];
    if (!world.isPresent(pawn) || kind.pawn->mind || kind.pawn->mount || kind.pawn->isSign ||
        kind.prop || scripts.runs.contains(pawn)) {
        return;
    }

    const auto isUnderfoot = [at](const TriggerArea& area) { return isInside(at, area.outline); };
    std::vector<TriggerArea>& triggers = scripts.triggers;
    for (auto found = std::ranges::find_if(triggers, isUnderfoot); found != triggers.end();
         found = std::ranges::find_if(triggers, isUnderfoot)) {
        // Areas with one name are one trigger.
        const std::string name = found->name;
        std::erase_if(triggers, [&name](const TriggerArea& area) { return area.name == name; });
        signals.publish({.entity = pawn, .name = name});
    }
}

void Signalling::announceLevers(Reader<Interacted> interactions, Reader<Switched> switches) const {
    for (const auto& [actor, target] : interactions) {
        if (catalog[world.kindOf(target)].fixture == Fixture::Lever) {
            signals.publish({.entity = actor, .name = world.identities.at(target).name});
        }
    }
    for (const auto& [lever, source] : switches) {
        signals.publish({.entity = source, .name = world.identities.at(lever).name});
    }
}

void heedSignals(Reader<Signalled> signals, World& world, ScriptState& scripts,
                 Writer<Awoke> awakenings) {
    for (const Signalled& signal : signals) {
        count(signal.name, scripts);

        std::vector<Entity> woken;
        for (const auto& [pawn, awaited] : scripts.dormancies) {
            if (awaited == signal.name) {
                woken.push_back(pawn);
            }
        }
        for (const Entity pawn : woken) {
            scripts.dormancies.erase(pawn);
            world.pawns.at(pawn).isDormant = false;
            awakenings.publish({pawn});
        }
    }
}

int timesGiven(std::string_view signal, const ScriptState& scripts) {
    const auto known = std::ranges::find(scripts.signals, signal, &SignalCount::name);
    return known == scripts.signals.end() ? 0 : known->times;
}

}  // namespace cinderpath
