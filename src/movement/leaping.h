/// Dodges and wall kicks, from take-off to landing.
#pragma once

#include "content/ways_of_moving.h"

namespace cinderpath {

/// A leap clears pits and water, and never gets into a crawlway.
inline Crossings crossingsInAir(WaysOfMoving ways) {
    return {.water = true, .pits = true, .lowCover = ways.climbs};
}

}  // namespace cinderpath
