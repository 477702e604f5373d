/// The part of F3 that shows what pawns sense and think, and the areas that a map marks out.
#pragma once

#include <span>
#include <string_view>

#include "ui/scene.h"
#include "view/easel/easel.h"

namespace cinderpath {

struct DebugInk {
    std::string_view meaning;
    Colour colour;
};

/// For the legend.
std::span<const DebugInk> inksOfSenses();

/// Water, pits, crawlways, zones, and the triggers that have yet to go off.
void drawAreas(Easel& easel, const Scene& scene, const Terrain& terrain);

/// Each pawn's sight, hearing, last lead and state.
void drawSenses(Easel& easel, const Scene& scene);

}  // namespace cinderpath
