#include "ui/damage_tally.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// Hits that are no further apart than this are counted together.
constexpr Ticks together = 20;

std::string_view noteOn(double resistance) {
    if (resistance >= 1) {
        return "immune";
    }
    if (resistance > 0) {
        return "resisted";
    }
    return resistance < 0 ? "weak" : "";
}

}  // namespace

std::vector<HitSum> DamageTally::observe(const Simulation& simulation) {
    const World& world = simulation.world();
    const Ticks burning = simulation.catalog().rules.statuses.burnInterval + 1;
    std::erase_if(open_, [&](const HitSum& tally) {
        return world.now - tally.lastAt > (tally.isBurning ? burning : together);
    });

    for (const Damaged& hit : simulation.bus().messages<Damaged>()) {
        const Kind& kind = simulation.catalog()[world.kindOf(hit.entity)];
        if (kind.fixture != Fixture::None) {
            continue;  // a switch is pulled, not hurt
        }

        const bool isBurning = hit.cause == DamageCause::Burning;
        auto tally = std::ranges::find_if(open_, [&](const HitSum& each) {
            return each.victim == hit.entity && each.type == hit.type &&
                   each.isBurning == isBurning;
        });
        if (tally == open_.end()) {
            tally = open_.insert(
                tally, {.id = ++count_,
                        .victim = hit.entity,
                        .type = hit.type,
                        .isBurning = isBurning,
                        .note = kind.prop ? "" : noteOn(kind.pawn->resistances.to(hit.type))});
        }
        tally->amount += hit.amount;
        tally->lastAt = world.now;
    }

    std::vector<HitSum> changed;
    std::ranges::copy_if(open_, std::back_inserter(changed),
                         [&world](const HitSum& tally) { return tally.lastAt == world.now; });
    return changed;
}

}  // namespace cinderpath
