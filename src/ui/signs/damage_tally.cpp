#include "ui/signs/damage_tally.h"

#include <algorithm>

#include "core/translation.h"

namespace cinderpath {
namespace {

/// Hits that are no further apart than this are counted together.
constexpr Ticks together = 20;

/// Beyond this many, a horde's hurts go uncounted: nobody could read them.
constexpr std::size_t mostTalliesInHorde = 16;

std::string_view noteOn(double resistance) {
    if (resistance >= 1) {
        return translatable("immune");
    }
    if (resistance > 0) {
        return translatable("resisted");
    }
    return resistance < 0 ? translatable("weak") : "";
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
        if (open_.size() >= mostTalliesInHorde && world.hordeMembers.contains(hit.entity)) {
            continue;
        }

        if (hit.absorbed > 0) {
            add({.victim = hit.entity,
                 .amount = hit.absorbed,
                 .lastAt = world.now,
                 .isAbsorbed = true});
        }
        if (hit.amount > 0 || hit.absorbed == 0) {
            const bool isPlain = kind.prop || hit.cause == DamageCause::Fall;
            add({.victim = hit.entity,
                 .type = hit.type,
                 .isBurning = hit.cause == DamageCause::Burning,
                 .amount = hit.amount,
                 .lastAt = world.now,
                 .note = isPlain ? "" : noteOn(kind.pawn->resistances.to(hit.type)),
                 .isCritical = hit.isCritical});
        }
    }

    std::vector<HitSum> changed;
    std::ranges::copy_if(open_, std::back_inserter(changed),
                         [&world](const HitSum& tally) { return tally.lastAt == world.now; });
    return changed;
}

void DamageTally::add(const HitSum& hit) {
    const auto tally = std::ranges::find_if(open_, [&hit](const HitSum& each) {
        return each.victim == hit.victim && each.type == hit.type &&
               each.isBurning == hit.isBurning && each.isAbsorbed == hit.isAbsorbed;
    });
    if (tally == open_.end()) {
        open_.push_back(hit);
        open_.back().id = ++count_;
    } else {
        tally->amount += hit.amount;
        tally->lastAt = hit.lastAt;
        tally->isCritical = tally->isCritical || hit.isCritical;
    }
}

}  // namespace cinderpath
