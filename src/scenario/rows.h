/// A map that is drawn in rows of letters, as shapes.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/geometry.h"

namespace cinderpath {

/// A box for each run of the letter along a row, from the top left.
std::vector<Polygon> boxesOfRuns(std::span<const std::string> rows, char letter);

}  // namespace cinderpath
