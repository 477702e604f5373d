/// What F3 shows: the hero's navmesh, the walls, every path and every body, and what pawns sense.
#pragma once

#include "ui/scene.h"
#include "view/easel/easel.h"

namespace cinderpath {

void drawDebugOverlay(Easel& easel, const Scene& scene, const Terrain& terrain);

// Its parts, which need no hero.

/// The navmesh is the one that `walker` uses, and is left out if that is no pawn.
void drawNavmeshAndBodies(Canvas& canvas, const Scene& scene, Entity walker);
void drawPlannedPaths(Canvas& canvas, const Scene& scene);

}  // namespace cinderpath
