/// The terrain's solids merged into outlines, from which the navmesh and the physics both start.
#pragma once

#include <optional>
#include <vector>

#include "core/terrain.h"

namespace cinderpath {

/// The borders between floor and solid or low cover, the map's edge included, with no seams between
/// solids. The floor is on the right of each, as seen on screen.
std::vector<Polygon> outlinesOf(const Terrain& terrain);

/// The borders of what `areas` cover within `bounds`, with no seams between them.
std::vector<Polygon> outlinesOfAreas(const std::vector<Polygon>& areas, const Box& bounds);

/// The point nearest to `wanted` on which a disc touches nothing solid: `wanted` itself if the disc
/// fits there, and none if it fits nowhere. It looks only as far as it must, so it is cheap.
std::optional<Vec2> nearestStandingPoint(const Terrain& terrain, Vec2 wanted, double radius);

}  // namespace cinderpath
