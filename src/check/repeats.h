/// Keeps hundreds of like warnings, as on a map made for another game, from burying the rest.
#pragma once

#include <vector>

#include "io/tiled/finding.h"

namespace cinderpath {

/// For people to read. Many warnings in the same words become the first, which counts the others.
std::vector<Finding> withRepeatsGrouped(const std::vector<Finding>& findings);

}  // namespace cinderpath
