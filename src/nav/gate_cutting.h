/// Gives a door's footprint polygons of its own, so that it can shut by a flag. Private to `nav`.
#pragma once

#include <vector>

#include "nav/tile_pieces.h"

namespace cinderpath {

/// Splits convex `pieces` along the edges of the convex `footprint`, and adds `gate` to those
/// inside. Clipper will not do for this: a door lies flush with its walls, and where edges all but
/// coincide it leaves slivers that overlap.
void cutOutGate(std::vector<TilePiece>& pieces, const Ring& footprint, std::size_t gate);

}  // namespace cinderpath
