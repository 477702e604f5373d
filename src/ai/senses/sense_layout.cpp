#include "ai/senses/sense_layout.h"

#include <algorithm>

namespace cinderpath {
namespace {

double eastingOfCorner(const WallCorner& corner) {
    return corner.at.x;
}

}  // namespace

std::vector<WallCorner> cornersOf(const Polygon& outline) {
    std::vector<WallCorner> corners;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec2 at = outline[(index + 1) % outline.size()];
        const Vec2 in = directionOf(at - outline[index]);
        const Vec2 out = directionOf(outline[(index + 2) % outline.size()] - at);
        if (cross(in, out) < 0) {
            corners.push_back({.at = at, .outward = directionOf(in - out)});
        }
    }
    return corners;
}

SenseLayout::SenseLayout(const Terrain& terrain, std::span<const Polygon> tallOutlines,
                         const NoiseRules& rules)
    : bounds_(terrain.bounds),
      solids_(terrain.solids, bounds_),
      lowCover_(terrain.lowCover, bounds_),
      crawlways_(terrain.crawlways, bounds_),
      zones_(terrain, rules.wallThickness) {
    for (const Polygon& outline : tallOutlines) {
        std::ranges::copy(cornersOf(outline), std::back_inserter(corners_));
    }
    std::ranges::stable_sort(corners_, {}, eastingOfCorner);
}

bool SenseLayout::hasLowCoverBetween(Vec2 from, Vec2 to) const {
    return lowCover_.isCrossedBy(from, to) && !lowCover_.holds(from) && !lowCover_.holds(to);
}

std::span<const WallCorner> SenseLayout::cornersNear(Vec2 point, double range) const {
    return {std::ranges::lower_bound(corners_, point.x - range, {}, eastingOfCorner),
            std::ranges::upper_bound(corners_, point.x + range, {}, eastingOfCorner)};
}

}  // namespace cinderpath
