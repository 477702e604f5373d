/// Terrains for tests, and a plain measure of clearance to check the clever ones against.
#pragma once

#include <span>

#include "core/rng.h"
#include "core/terrain.h"

namespace cinderpath {

/// A square with slanted, thin and touching walls, and a few whole cells.
Terrain randomTerrain(Rng& rng, double side, int wallCount);

Vec2 randomPointIn(Rng& rng, const Box& box);

/// The distance to the nearest solid or edge, by looking at all of them; 0 inside one.
double clearanceAt(const Terrain& terrain, Vec2 point);

/// The least clearance of any point on the line through `points`.
double clearanceAlong(const Terrain& terrain, std::span<const Vec2> points);

}  // namespace cinderpath
