/// Clipper's integer polygons, and the operations that this module needs. Private to `nav`.
#pragma once

#include <span>
#include <vector>

#include <clipper.hpp>

#include "core/terrain.h"

namespace cinderpath {

/// As fine as Recast allows: it squares the coordinates of a 16-tile square in 32-bit integers.
constexpr int unitsPerTile = 2000;

/// The side of one of Detour's tiles.
constexpr int meshTileSide = 16;
constexpr int meshTileUnits = meshTileSide * unitsPerTile;

using GridPoint = ClipperLib::IntPoint;
using Ring = ClipperLib::Path;

/// An area as its outer rings and its holes, which wind the other way.
using Region = ClipperLib::Paths;

GridPoint toGrid(Vec2 point);
Vec2 fromGrid(GridPoint point);
Region toGrid(std::span<const Polygon> polygons);
std::vector<Polygon> fromGrid(const Region& region);

/// All zeros for an empty region.
ClipperLib::IntRect boundsOf(const Region& region);
bool overlap(const ClipperLib::IntRect& a, const ClipperLib::IntRect& b);

Region rectangle(GridPoint min, GridPoint max);
Region intersection(const Region& a, const Region& b);
Region difference(const Region& a, const Region& b);

/// The same area, in rings that touch themselves nowhere.
Region strictlySimple(const Region& region);

/// What is not solid within `window`, which must lie inside the terrain's bounds.
Region floorOf(const Terrain& terrain, const Box& window);

/// Where the centre of a disc may go if the disc is to stay on `floor`.
Region shrunkFor(const Region& floor, double radius);

/// Where the centre of a disc may not go if the disc is to stay off `obstacle`.
Region grownFor(const Footprint& obstacle, double radius);

}  // namespace cinderpath
