#include "check/ground/wall_finder.h"

#include <algorithm>

namespace cinderpath {

WallFinder::WallFinder(const Terrain& terrain)
    : bounds_(terrain.bounds), solids_(terrain.solids, terrain.bounds) {}

bool WallFinder::isBuried(Vec2 point, double depth) const {
    // Askew, so that none falls on a seam between two tiles.
    const Vec2 offset = rotated({depth, 0}, 0.1);
    return std::ranges::all_of(
        std::array{offset, rightOf(offset), -offset, -rightOf(offset)}, [&](Vec2 aside) {
            return !bounds_.contains(point + aside) || solids_.holds(point + aside);
        });
}

std::optional<std::size_t> WallFinder::solidAt(Vec2 point) const {
    const std::vector<std::size_t> solids = solids_.holding(point);
    return solids.empty() ? std::nullopt : std::optional(solids.front());
}

std::optional<std::pair<Vec2, Vec2>> WallFinder::sidesOf(const Placement& door) const {
    for (const double step : doorsteps) {
        for (const Vec2 across :
             {Vec2{door.halfSize.x + step, 0}, Vec2{0, door.halfSize.y + step}}) {
            if (!isBuried(door.at - across) && !isBuried(door.at + across)) {
                return std::pair(door.at - across, door.at + across);
            }
        }
    }
    return std::nullopt;
}

}  // namespace cinderpath
