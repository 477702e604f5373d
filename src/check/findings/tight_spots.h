/// Findings about room to move: monsters that cannot get out, and places that fit nobody.
#pragma once

#include <vector>

#include "check/findings/misplaced.h"
#include "check/ground/narrow_gaps.h"

namespace cinderpath {

/// Of the narrowest that walks the level with a purpose: the hero, or a monster.
double leastRadiusIn(const Level& level, const Catalog& catalog);

void addNarrowGaps(const std::vector<NarrowGap>& gaps, const MapNaming& naming,
                   const WallFinder& walls, std::vector<Finding>& findings);

/// Triggers that lead over a pit or into a crack. One that leads into a wall has its error already.
void addCrampedArrivals(const Territory& hero, const MapNaming& naming, const WallFinder& walls,
                        std::vector<Finding>& findings);

void addWideMonsters(const LevelSurvey& survey, const MapNaming& naming,
                     std::vector<Finding>& findings);

}  // namespace cinderpath
