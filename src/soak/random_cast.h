/// Who and what stands on a soak's map.
#pragma once

#include <string>
#include <vector>

#include "soak/random_map.h"

namespace cinderpath {

/// A scenario's `entities`: the map's doors, a lever for them, items, two pawns with minds, and
/// dummies of several sizes, speeds, teams and weapons.
std::vector<std::string> randomCast(Rng& rng, const RandomMap& map);

}  // namespace cinderpath
