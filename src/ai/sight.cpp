#include "ai/sight.h"

#include <algorithm>

namespace cinderpath {

bool Sight::isInView(Entity viewer, Entity other, double range) const {
    const Vec2 from = world.positionOf(viewer);
    const Vec2 to = world.positionOf(other);
    const auto isBarred = [this](const Hit& hit) {
        return hit.entity && catalog[world.kindOf(hit.entity)].fixture == Fixture::Gate;
    };
    return distance(from, to) <= range && std::ranges::all_of(space.wallsAlong(from, to), isBarred);
}

bool Sight::notices(Entity viewer, Entity other, const Mind& mind) const {
    const Vec2 facing = world.pawns.at(viewer).facing;
    const Vec2 bearing = directionOf(world.positionOf(other) - world.positionOf(viewer), facing);
    return std::max(dot(facing, bearing), -1.0) >= mind.peripheralLimit &&
           isInView(viewer, other, mind.sight);
}

}  // namespace cinderpath
