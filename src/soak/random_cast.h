/// Who and what stands on a soak's map.
#pragma once

#include <string>
#include <vector>

#include "soak/random_map.h"

namespace cinderpath {

/// A scenario's `entities`: dummies of several sizes, speeds, teams and weapons, the map's doors, a
/// lever and a switch for them, props, items, two pawns with minds, vehicles, ladders and portals.
std::vector<std::string> randomCast(Rng& rng, const RandomMap& map);

}  // namespace cinderpath
