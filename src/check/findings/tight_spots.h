/// Gaps and arrivals that have no room for the hero.
#pragma once

#include <vector>

#include "check/findings/naming.h"
#include "check/ground/narrow_gaps.h"
#include "check/ground/wall_finder.h"

namespace cinderpath {

/// Of the narrowest that walks the level with a purpose: the hero, or a monster.
double leastRadiusIn(const Level& level, const Catalog& catalog);

void addNarrowGaps(const std::vector<NarrowGap>& gaps, const MapNaming& naming,
                   const WallFinder& walls, std::vector<Finding>& findings);

/// Triggers that lead over a pit or into a crack. One that leads into a wall has its error already.
void addCrampedArrivals(const Territory& hero, const MapNaming& naming, const WallFinder& walls,
                        std::vector<Finding>& findings);

}  // namespace cinderpath
