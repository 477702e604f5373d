/// Cuts one navmesh tile's walkable area into outlines that Recast can take. Private to `nav`.
#pragma once

#include <span>
#include <vector>

#include "nav/clipping.h"

namespace cinderpath {

/// An outline with no holes, and the gates under which all of it lies.
struct TilePiece {
    Ring outline;
    std::vector<std::size_t> gates;
};

/// Where two pieces meet they have the same corners, which is how Recast knows them as neighbours.
std::vector<TilePiece> cutIntoPieces(const Region& walkable);

/// Removes what rounding has squeezed to nothing.
void dropCollapsed(std::vector<TilePiece>& pieces);

/// Gives every upright or level edge a corner wherever another piece has one on it. Between tiles
/// this keeps Detour's portals whole: it stores a part of an edge to 8 bits, and rays then miss it.
void shareCorners(std::span<std::vector<TilePiece>> tiles);

}  // namespace cinderpath
