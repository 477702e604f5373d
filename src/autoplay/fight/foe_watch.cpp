#include "autoplay/fight/foe_watch.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// How long it keeps in mind one that it no longer sees.
constexpr Ticks sightingMemory = 4 * ticksPerSecond;

bool isEnemy(Entity entity, const Pawn& pawn, const Outlook& view) {
    return pawn.team != view.pawn().team && !pawn.isDormant && !pawn.isUnderSurface() &&
           view.kindOf(entity).pawn->mind;
}

}  // namespace

void FoeWatch::look(const Outlook& view) {
    std::erase_if(sightings_, [&view](const auto& each) {
        return view.now - each.second.last > sightingMemory;
    });

    foes_.clear();
    for (const auto& [entity, pawn] : view.world.pawns) {
        if (pawn.isInStasis) {
            continue;
        }
        const Vec2 at = view.world.positionOf(entity);
        if (!view.isOnScreen(at) || !isEnemy(entity, pawn, view)) {
            continue;
        }

        if (view.canSee(at)) {
            sightings_.try_emplace(entity, Sighting{view.now}).first->second.last = view.now;
        }
        const auto seen = sightings_.find(entity);
        if (seen != sightings_.end() && view.now - seen->second.first >= reaction_) {
            const Alertness* alertness = view.world.alertness.find(entity);
            foes_.push_back({entity, at, view.gapTo(entity),
                             alertness != nullptr && alertness->wariness == Wariness::Hunting});
        }
    }
    std::ranges::stable_sort(foes_, {}, &SeenFoe::gap);
}

bool isFormidable(Entity foe, const Outlook& view) {
    const Might* might = view.world.mights.find(foe);
    return !view.kindOf(foe).pawn->phases.empty() || (might != nullptr && !might->traits.empty());
}

}  // namespace cinderpath
