#include "io/saves/career_check.h"

#include <algorithm>

namespace cinderpath {

std::optional<std::string> findFaultIn(const Career& career, const State& state,
                                       const Catalog& catalog) {
    const World& world = state.world;
    const Chronicle& chronicle = career.chronicle;
    const auto isPawn = [&](Entity entity) {
        return world.entities.exists(entity) && catalog[world.kindOf(entity)].pawn;
    };
    const auto canRise = [&](const FallenPawn& fallen) {
        return !world.entities.exists(fallen.entity) ||
               (isPawn(fallen.entity) && !catalog[world.kindOf(fallen.entity)].prop);
    };

    if (!isPawn(state.focus)) {
        return "there is a career and no hero";
    }
    if (chronicle.checkpoint && !world.entities.exists(chronicle.checkpoint)) {
        return "the hero's checkpoint is not there";
    }
    if (chronicle.meeting && !world.identities.contains(chronicle.meeting->with)) {
        return "the hero is meeting nobody";
    }
    if (!state.bounds.contains(chronicle.entrance)) {
        return "the hero came in off the map";
    }
    if (!std::ranges::all_of(chronicle.fallen, canRise)) {
        return "one of the fallen is no pawn";
    }
    return std::nullopt;
}

}  // namespace cinderpath
