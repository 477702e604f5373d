/// The part of F3 that shows what pawns sense and think, and the areas that a map marks out.
#pragma once

#include <span>

#include "ui/scene.h"
#include "view/debug/debug_marks.h"

namespace cinderpath {

/// For the legend.
std::span<const DebugInk> inksOfSenses();

/// Water, pits, crawlways, zones, and the triggers that have yet to go off.
void drawAreas(Easel& easel, const Scene& scene, const Terrain& terrain);

/// Each pawn's sight, hearing, last lead and state.
void drawSenses(Easel& easel, const Scene& scene);

}  // namespace cinderpath
