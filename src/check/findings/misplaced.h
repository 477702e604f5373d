/// Things that a designer has drawn inside a wall or off the map.
#pragma once

#include <vector>

#include "check/findings/naming.h"
#include "check/ground/wall_finder.h"

namespace cinderpath {

/// Adds an error for each to `findings`, in place of what the loader said about it. Returns which
/// of the level's placements have one.
std::vector<bool> addMisplaced(const MapNaming& naming, const WallFinder& walls,
                               std::vector<Finding>& findings);

}  // namespace cinderpath
