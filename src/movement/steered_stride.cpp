#include "movement/steered_stride.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace cinderpath {
namespace {

/// A wall is felt for this share of the radius ahead.
constexpr double feelerLength = 0.1;

/// The cosine of the widest angle at which a wall is met squarely. At more, sliding is quick.
constexpr double squarely = 0.6;

/// A way past is looked for at steps of this far to each side, in tiles.
constexpr double probeSpacing = 0.05;

/// The side on which there is the nearest way past: 1 for right, -1 for left, 0 for none.
int sideOfOpening(Entity entity, Vec2 heading, const Ground& ground) {
    const Footprint& pawn = ground.world.footprints.at(entity);
    const double slip = ground.catalog.rules.cornerSlip;
    const auto probes = static_cast<int>(std::lround(slip / probeSpacing));
    for (int probe = 1; probe <= probes; ++probe) {
        for (const int side : {1, -1}) {
            const Vec2 beside = pawn.at + rightOf(heading) * (side * probe * probeSpacing);
            if (ground.isClearWalk(entity, beside, beside + heading * (slip + pawn.radius)) &&
                ground.isClearWalk(entity, pawn.at, beside)) {
                return side;
            }
        }
    }
    return 0;
}

}  // namespace

Vec2 steeredStride(Entity entity, Vec2 direction, const Ground& ground) {
    const Footprint& pawn = ground.world.footprints.at(entity);
    const Vec2 heading = directionOf(direction);
    const double stride = ground.strideOf(entity) * std::min(1.0, length(direction));

    const std::optional<Hit> wall =
        ground.firstObstacle(entity, pawn.at, pawn.at + heading * (pawn.radius * feelerLength),
                             pawn.radius * brushingWidth);
    if (!wall || dot(heading, wall->normal) > -squarely) {
        return heading * stride;
    }

    const int side = sideOfOpening(entity, heading, ground);
    return side == 0 ? heading * stride : rightOf(-wall->normal) * (side * stride);
}

}  // namespace cinderpath
