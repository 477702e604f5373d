#include "ui/input/picking.h"

#include <algorithm>

#include "ui/doorway.h"
#include "ui/signs/locks.h"

namespace cinderpath {
namespace {

/// How far outside a thing a click still counts, in tiles. Things that move get more.
constexpr double pawnLeeway = 0.2;
constexpr double leeway = 0.12;

/// No picture reaches further from its feet than this many times its radius, and these tiles more.
constexpr double pictureRadii = 4;
constexpr double pictureMargin = 3;

/// From the ground that it stands on, so that a click between a figure's feet counts.
double distanceFromBase(Vec2 point, Entity entity, const Scene& scene) {
    const Kind& kind = scene.kindOf(entity);
    if (kind.isDoor()) {
        return distance(point, scene.leafOf(entity).nearestPointTo(point));
    }
    return std::max(0.0, distance(point, scene.positionOf(entity)) - kind.radius);
}

/// The arch of an open door is drawn over the way through it, where a click means a walk. Nothing
/// can be done with an open gate at all.
bool isWayThrough(Vec2 point, Entity entity, const Scene& scene) {
    const State& state = scene.simulation.state();
    const Door* door = state.fixtures.doors.find(entity);
    if (door == nullptr || !door->isOpen) {
        return false;
    }

    const Footprint& doorway = state.world.footprints.at(entity);
    const bool isBetweenPosts = std::abs(point.x - doorway.at.x) < doorway.halfSize.x - leeway;
    return scene.kindOf(entity).fixture == Fixture::Gate ||
           (isBetweenPosts && isInLevelWall(entity, state));
}

/// In leeways: 0 on the thing itself, and 1 or more for a miss.
double missOf(Vec2 point, Entity entity, const Scene& scene) {
    const double allowed = scene.kindOf(entity).pawn ? pawnLeeway : leeway;
    double gap = distanceFromBase(point, entity, scene);
    if (const FigureShape* shape = scene.shapeOf(entity)) {
        // Where one thing's picture covers the base of another, the picture is what was meant.
        constexpr double basePenalty = 0.01;
        const Vec2 within = point - scene.positionOf(entity) - shape->offset;
        gap = std::min(gap + basePenalty, shape->silhouette->distanceFrom(within, allowed));
    }
    return gap / allowed;
}

bool takesSides(Entity entity, const Scene& scene) {
    const World& world = scene.world();
    if (!world.pawns.contains(entity) || !world.pawns.contains(scene.hero()) ||
        !isPickable(entity, scene)) {
        return false;
    }
    const Kind& kind = scene.kindOf(entity);
    return !kind.item && !kind.prop && !kind.isMount() && !kind.pawn->isSign;
}

enum class Sort : std::uint8_t { Enemy, Other, Prop, Companion };

Sort sortOf(Entity entity, const Scene& scene) {
    if (isProp(entity, scene)) {
        return Sort::Prop;
    }
    if (const Brain* brain = scene.simulation.state().brains.find(entity);
        brain != nullptr && brain->leader == scene.hero()) {
        return Sort::Companion;
    }
    return isEnemy(entity, scene) ? Sort::Enemy : Sort::Other;
}

/// Of those that the point is on, the one in front.
Entity nearestHit(Vec2 point, const Scene& scene, Sort sort) {
    Entity nearest;
    std::pair best{1.0, 0.0};
    for (const auto& [entity, footprint] : scene.world().footprints) {
        // Most of a horde is ruled out without a look at its picture.
        const Vec2 offset = point - footprint.at;
        const double reach = footprint.radius * pictureRadii + pictureMargin;
        if (dot(offset, offset) > reach * reach && scene.world().hordeMembers.contains(entity)) {
            continue;
        }

        const Entity* rider = scene.world().riders.find(entity);
        const Entity meant = rider != nullptr ? *rider : entity;
        if (!isPickable(meant, scene) || sortOf(meant, scene) != sort) {
            continue;
        }

        const std::pair rank{missOf(point, entity, scene), -footprint.at.y};
        if (rank.first < 1 && rank < best && !isWayThrough(point, entity, scene)) {
            nearest = meant;
            best = rank;
        }
    }
    return nearest;
}

}  // namespace

Entity thingAt(Vec2 pixel, const Scene& scene) {
    const Vec2 point = scene.camera.toWorld(pixel);
    if (const Entity enemy = nearestHit(point, scene, Sort::Enemy)) {
        return enemy;
    }

    const auto label = std::ranges::find_if(
        scene.labels(), [pixel](const ItemLabel& each) { return each.box.contains(pixel); });
    if (label != scene.labels().end()) {
        return label->item;
    }

    // A companion is always underfoot, and is seldom what was meant.
    for (const Sort sort : {Sort::Other, Sort::Prop, Sort::Companion}) {
        if (const Entity thing = nearestHit(point, scene, sort)) {
            return thing;
        }
    }
    return {};
}

bool isPickable(Entity entity, const Scene& scene) {
    const World& world = scene.world();
    const Pawn* pawn = world.pawns.find(entity);
    return entity != scene.hero() && world.isPresent(entity) && !world.riders.contains(entity) &&
           (pawn == nullptr || (!pawn->isDormant && pawn->posture != Posture::Falling)) &&
           !isEmptied(entity, scene.simulation) && !scene.isFilteredOut(entity);
}

bool isEnemy(Entity entity, const Scene& scene) {
    return takesSides(entity, scene) && !scene.world().areAllies(entity, scene.hero());
}

bool isFriend(Entity entity, const Scene& scene) {
    return takesSides(entity, scene) && scene.world().areAllies(entity, scene.hero());
}

bool isProp(Entity entity, const Scene& scene) {
    return scene.world().pawns.contains(entity) && scene.kindOf(entity).prop;
}

bool isAttackable(Entity entity, const Scene& scene) {
    return isEnemy(entity, scene) || isProp(entity, scene);
}

bool isSign(Entity entity, const Scene& scene) {
    if (!scene.world().pawns.contains(entity) || isAttackable(entity, scene)) {
        return false;
    }
    return scene.kindOf(entity).pawn->isSign;
}

}  // namespace cinderpath
