#include "sim/placing.h"

#include "movement/free_ground.h"

namespace cinderpath {

std::optional<Vec2> freeGroundAt(const Footprint& place, const Kind& kind, const State& state) {
    return GroundSearch{state.navigation.meshFor(kind), state.space, kind.radius}.landingAt(place);
}

Vec2 nearestWalkable(Vec2 at, const Kind& kind, const State& state) {
    constexpr double furthest = 64;  // tiles
    return state.navigation.meshFor(kind).nearestPoint(at, furthest).value_or(at);
}

}  // namespace cinderpath
