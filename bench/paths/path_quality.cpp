#include "bench/paths/path_quality.h"

#include <algorithm>

namespace cinderpath {

PathQuality qualityOf(const GridMap& map,
                      const std::function<std::vector<Vec2>(const PathQuery&)>& search) {
    // Stock Detour moves an end that is off its mesh.
    constexpr double arrival = 0.3;

    PathQuality quality;
    for (std::size_t index = 0; index < map.queries.size(); ++index) {
        const std::vector<Vec2> points = search(map.queries[index]);
        if (points.empty() || distance(points.back(), map.queries[index].goal) > arrival) {
            ++quality.failed;
            continue;
        }

        const double length = lengthAlong(points);
        quality.totalLength += length;
        quality.tooNear += map.clearanceAlong(points) < gridDiscRadius ? 1 : 0;
        if (!map.trueLengths.empty()) {
            const double ratio = map.trueLengths[index] == 0 ? 1 : length / map.trueLengths[index];
            quality.meanRatio += ratio;
            quality.worstRatio = std::max(quality.worstRatio, ratio);
        }
    }

    quality.meanRatio /= std::max(1.0, static_cast<double>(map.queries.size()) - quality.failed);
    return quality;
}

}  // namespace cinderpath
