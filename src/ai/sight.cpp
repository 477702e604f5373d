#include "ai/sight.h"

#include <algorithm>

#include "physics/reach.h"

namespace cinderpath {

bool isInView(Entity viewer, Entity other, double sight, const World& world, const Space& space) {
    return isInReach(space, {.at = world.positionOf(viewer)}, {.at = world.positionOf(other)},
                     {.range = sight});
}

bool notices(Entity viewer, Entity other, const Mind& mind, const World& world,
             const Space& space) {
    const Vec2 facing = world.pawns.at(viewer).facing;
    const Vec2 bearing = directionOf(world.positionOf(other) - world.positionOf(viewer), facing);
    return std::max(dot(facing, bearing), -1.0) >= mind.peripheralLimit &&
           isInView(viewer, other, mind.sight, world, space);
}

}  // namespace cinderpath
