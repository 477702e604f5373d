#include "ai/senses/earshot.h"

#include <algorithm>
#include <cmath>

namespace cinderpath {

double earshotOf(Entity listener, double loudness, const Catalog& catalog, const World& world) {
    const Pawn* pawn = world.pawns.find(listener);
    if (pawn == nullptr || pawn->isDormant) {
        return 0;
    }

    const PawnPart& part = catalog[world.kindOf(listener)].pawn.value();
    if (!part.hearing || part.isSign) {
        return 0;
    }

    const Alertness* alertness = world.alertness.find(listener);
    const double level = alertness != nullptr ? alertness->level : 0;
    return part.hearing->threshold * std::sqrt(loudness * std::max(0.0, 1 + level));
}

}  // namespace cinderpath
