/// Warnings about room to move: monsters that cannot get out, and gaps that fit nobody.
#pragma once

#include <vector>

#include "check/findings/misplaced.h"
#include "check/ground/narrow_gaps.h"

namespace cinderpath {

/// Of the narrowest that walks the level with a purpose: the hero, or a monster.
double leastRadiusIn(const Level& level, const Catalog& catalog);

void addNarrowGaps(const std::vector<NarrowGap>& gaps, const MapNaming& naming,
                   const WallFinder& walls, std::vector<Finding>& findings);

void addWideMonsters(const LevelSurvey& survey, const MapNaming& naming,
                     std::vector<Finding>& findings);

}  // namespace cinderpath
