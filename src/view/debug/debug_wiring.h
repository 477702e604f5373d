/// The part of F3 that shows triggers, and arrows from each cause to what it moves.
#pragma once

#include <span>

#include "ui/scene.h"
#include "view/debug/debug_marks.h"

namespace cinderpath {

/// For the legend.
std::span<const DebugInk> inksOfWiring();

void drawWiring(Easel& easel, const Scene& scene);

}  // namespace cinderpath
