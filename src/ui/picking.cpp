#include "ui/picking.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// How far outside a thing a click still counts, in tiles. Things that move get more.
constexpr double pawnLeeway = 0.3;
constexpr double leeway = 0.15;

/// How far beyond the thing's leeway the point is: zero or less for a hit.
double missDistance(Vec2 point, Entity entity, const Scene& scene) {
    const Kind& kind = scene.kindOf(entity);
    if (kind.isDoor()) {
        return distance(point, scene.leafOf(entity).nearestPointTo(point)) - leeway;
    }
    return distance(point, scene.positionOf(entity)) - kind.radius -
           (kind.pawn ? pawnLeeway : leeway);
}

Entity nearestHit(Vec2 point, const Scene& scene, bool enemies) {
    Entity nearest;
    double leastMiss = 0;
    for (const auto& [entity, footprint] : scene.world().footprints) {
        if (entity == scene.hero() || !scene.world().isPresent(entity) ||
            isEnemy(entity, scene) != enemies) {
            continue;
        }

        if (const double miss = missDistance(point, entity, scene); miss < leastMiss) {
            nearest = entity;
            leastMiss = miss;
        }
    }
    return nearest;
}

}  // namespace

Entity thingAt(Vec2 pixel, const Scene& scene) {
    const Vec2 point = scene.camera.toWorld(pixel);
    if (const Entity enemy = nearestHit(point, scene, true)) {
        return enemy;
    }

    const auto label = std::ranges::find_if(
        scene.labels, [pixel](const ItemLabel& each) { return each.box.contains(pixel); });
    return label != scene.labels.end() ? label->item : nearestHit(point, scene, false);
}

bool isEnemy(Entity entity, const Scene& scene) {
    const World& world = scene.world();
    return world.pawns.contains(entity) && world.pawns.contains(scene.hero()) &&
           !world.areAllies(entity, scene.hero()) && !scene.kindOf(entity).item;
}

}  // namespace cinderpath
