#include "ai/scripts/ambush.h"

#include "ai/senses/lookout.h"

namespace cinderpath {

Entity victimWithin(double range, Entity ambusher, const Sight& sight, const SenseLayout& layout) {
    const World& world = sight.world;
    const Vec2 at = world.positionOf(ambusher);
    for (const Entity other : sight.space.bodiesNear(at, range)) {
        const Vec2 place = world.positionOf(other);
        if (distance(at, place) <= range && isPrey(ambusher, other, sight.catalog, world) &&
            !isHidingFrom(at, other, world, layout) && sight.isClear(at, place)) {
            return other;
        }
    }
    return {};
}

Entity lastStrikerOf(Entity ambusher, const Catalog& catalog, const World& world) {
    const Health& health = world.healths.at(ambusher);
    const bool isStruck =
        health.lastHurt == world.now - 1 && isPrey(ambusher, health.lastAttacker, catalog, world);
    return isStruck ? health.lastAttacker : Entity{};
}

}  // namespace cinderpath
