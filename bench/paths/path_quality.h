/// Whether a search's paths arrive, keep off the walls and are as short as can be.
#pragma once

#include <functional>
#include <vector>

#include "bench/paths/grid_map.h"

namespace cinderpath {

struct PathQuality {
    int failed = 0;
    int tooNear = 0;

    /// Of each length over the true one. They are 0 if that is not known.
    double meanRatio = 0;
    double worstRatio = 0;

    double totalLength = 0;
};

/// `search` gives the corners from end to end.
PathQuality qualityOf(const GridMap& map,
                      const std::function<std::vector<Vec2>(const PathQuery&)>& search);

}  // namespace cinderpath
