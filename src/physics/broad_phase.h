/// Has Chipmunk take the pairs of shapes that may touch from the game's grids. Private to
/// `physics`.
#pragma once

#include "physics/chipmunk_space.h"

namespace cinderpath {

/// Chipmunk's own trees spend most of a crowd's step on refiling bodies, and the queries need the
/// grids in any case. It still finds each pair's contacts and solves them, but its own queries find
/// nothing after this. The space must be empty.
void useGridsAsBroadPhase(ChipmunkSpace& chipmunk);

}  // namespace cinderpath
