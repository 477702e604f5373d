/// Where a pawn can be put down. The navmesh for its kind must have been prepared.
#pragma once

#include <optional>

#include "content/kind.h"
#include "sim/state.h"

namespace cinderpath {

/// On or beside `place`, clear of every body. Nothing if it fits nowhere near.
std::optional<Vec2> freeGroundAt(const Footprint& place, const Kind& kind, const State& state);

/// The nearest point that it could walk on, bodies aside. `at` itself if that is very far.
Vec2 nearestWalkable(Vec2 at, const Kind& kind, const State& state);

}  // namespace cinderpath
