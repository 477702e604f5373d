#include "ui/input/walk_goal.h"

#include <algorithm>

#include "movement/ground.h"

namespace cinderpath {
namespace {

/// A click deeper in a wall than this, in tiles, is not a slip, and is reported as out of reach.
constexpr double deepestSlip = 2.5;

Ground groundOf(const Scene& scene) {
    return {scene.simulation.catalog(), scene.world(), scene.simulation.state().space};
}

const NavMesh& heroMeshOf(const Scene& scene) {
    return scene.simulation.state().navigation.meshFor(groundOf(scene).bodyOf(scene.hero()));
}

/// The nearest place to stand, if `point` is on the floor.
std::optional<Vec2> standingPointAt(Vec2 point, const Scene& scene) {
    const std::optional<Vec2> nearest =
        heroMeshOf(scene).nearestPoint(point, scene.kindOf(scene.hero()).radius * 1.5);
    const bool isInWall = nearest && *nearest != point &&
                          scene.simulation.state().space.sweepWalls(*nearest, point, 0);
    return isInWall ? std::nullopt : nearest;
}

bool doublesBack(const Route& route, Vec2 direction) {
    // A hero that touches a wall first steps a hair away from it.
    constexpr double hair = 0.01;
    return std::ranges::adjacent_find(route, [direction](Vec2 from, Vec2 to) {
               return dot(to - from, direction) < -hair;
           }) != route.end();
}

/// Straight toward `point` as far as the first wall or brink, and then along that.
Vec2 slideToward(Vec2 point, const Scene& scene) {
    const Footprint& hero = scene.world().footprints.at(scene.hero());
    const Ground ground = groundOf(scene);

    // A little narrower than the hero, who may be touching a wall that is not in the way.
    const double width = hero.radius * 0.98;
    Vec2 end = point;
    if (const std::optional<Hit> wall = ground.firstObstacle(scene.hero(), hero.at, point, width)) {
        const Vec2 corner = wall->at + wall->normal * (hero.radius - width);
        const Vec2 along = rightOf(wall->normal);
        end = corner + along * dot(point - corner, along);
        end = ground.firstObstacle(scene.hero(), corner, end, width).value_or(Hit{.at = end}).at;
    }
    return heroMeshOf(scene).nearestPoint(end, hero.radius).value_or(hero.at);
}

}  // namespace

Vec2 goalOfClick(Vec2 point, const Scene& scene) {
    constexpr int probes = 50;
    const Vec2 towardHero = directionOf(scene.world().positionOf(scene.hero()) - point);
    for (int probe = 0; probe <= probes; ++probe) {
        if (const auto goal =
                standingPointAt(point + towardHero * (deepestSlip * probe / probes), scene)) {
            return *goal;
        }
    }
    return point;
}

Vec2 goalOfHold(Vec2 point, const Scene& scene) {
    const Vec2 hero = scene.world().positionOf(scene.hero());
    if (const std::optional<Vec2> goal = standingPointAt(point, scene)) {
        const std::optional<Route> route = heroMeshOf(scene).findWholeRoute(hero, *goal);
        if (route && !doublesBack(*route, directionOf(point - hero))) {
            return *goal;
        }
    }
    return slideToward(point, scene);
}

}  // namespace cinderpath
