#include "movement/paths/path_planning.h"

#include <algorithm>
#include <array>
#include <utility>

namespace cinderpath {
namespace {

/// Two points this close are the same place, in tiles.
constexpr double samePlace = 2e-3;

/// A mend may add this many times the distance that the goal moved. More means another way in.
constexpr double longestMend = 3;

/// Places to act from are tried this far apart round the target, in tiles, within these counts.
constexpr double spotSpacing = 0.2;
constexpr double fewestSpotsInARing = 32;
constexpr double mostSpotsInARing = 256;

/// A way round passes bodies by this much more than touching, in tiles.
constexpr double wayRoundMargin = 0.02;

/// Places from which the walker would be in reach, nearest to the walker first.
std::vector<Vec2> spotsInReach(const Footprint& walker, const Destination& destination,
                               const Ground& ground, const NavMesh& mesh) {
    const Footprint goal = destination.footprintIn(ground.world);
    const double furthest =
        destination.reach.range + walker.radius + goal.radius + length(goal.halfSize);

    const auto spotsInARing = static_cast<int>(
        std::clamp(wholeTurn * furthest / spotSpacing, fewestSpotsInARing, mostSpotsInARing));

    std::vector<Vec2> spots;
    for (const double share : std::array{0.98, 0.7, 0.4}) {
        for (int index = 0; index < spotsInARing; ++index) {
            const Vec2 outward = rotated({1, 0}, wholeTurn * index / spotsInARing);
            const std::optional<Vec2> spot =
                mesh.nearestPoint(goal.at + outward * furthest * share, walker.radius);
            if (spot &&
                destination.isInReachOf({*spot, walker.radius}, ground.world, ground.space)) {
                spots.push_back(*spot);
            }
        }
    }

    std::ranges::stable_sort(spots, {}, [&](Vec2 spot) { return distance(walker.at, spot); });
    return spots;
}

/// For a target that cannot be walked up to, but might be shot through a slit or reached past a
/// crowd: the nearest point to it is not always one with a clear line.
std::optional<Route> routeToSpot(const Footprint& walker, const Destination& destination,
                                 const Ground& ground, const NavMesh& mesh) {
    if (!destination.target) {
        return std::nullopt;
    }

    const std::optional<Vec2> spot =
        mesh.firstReachable(walker.at, spotsInReach(walker, destination, ground, mesh));
    return spot ? mesh.findWholeRoute(walker.at, *spot) : std::nullopt;
}

bool endsInReach(const Route& route, const Footprint& walker, const Destination& destination,
                 const Ground& ground) {
    return destination.isInReachOf({route.back(), walker.radius}, ground.world, ground.space);
}

std::vector<Vec2> waypointsOf(Route route) {
    const Vec2 start = route.front();
    route.erase(route.begin(), std::ranges::find_if(route, [start](Vec2 corner) {
                    return distance(start, corner) > samePlace;
                }));
    return route;
}

/// To a point on the mesh, or nothing if there is no way.
std::optional<Route> wholeRoute(const Footprint& walker, WaysOfMoving ways, Vec2 end,
                                const Navigation& navigation) {
    const NavMesh& mesh = navigation.meshFor(walker.radius, ways);
    std::optional<Route> shortest = mesh.findWholeRoute(walker.at, end);
    if (!shortest || &mesh == &navigation.quickMeshFor(walker.radius, ways)) {
        return shortest;
    }
    return navigation.quickestRoute(walker, ways, end);
}

/// The rest of a path from where it first leaves `window`, or nothing if it stays inside.
std::vector<Vec2> partBeyond(const Box& window, Vec2 from, const std::vector<Vec2>& waypoints) {
    const auto outside =
        std::ranges::find_if_not(waypoints, [&](Vec2 point) { return window.contains(point); });
    if (outside == waypoints.end()) {
        return {};
    }

    Vec2 exit = outside == waypoints.begin() ? from : *(outside - 1);
    const Vec2 stride = directionOf(*outside - exit);
    while (window.contains(exit + stride)) {
        exit += stride;
    }

    std::vector<Vec2> rest{exit};
    rest.insert(rest.end(), outside, waypoints.end());
    return rest;
}

/// To one who crouches, floor is no quicker than water or a crawlway, and a diver means to stay
/// under. A door or a fixed prop is a hole in the mesh, which only `Navigation` can open.
bool takesShortestWay(Entity entity, const Destination& destination, const Ground& ground) {
    const World& world = ground.world;
    const Kind* target =
        destination.target ? &ground.catalog[world.kindOf(destination.target)] : nullptr;
    return world.pawns.at(entity).stance == Stance::Crouch &&
           (target == nullptr || (!target->isDoor() && !target->isFixedProp()));
}

}  // namespace

Path planPath(Entity entity, const Destination& destination, const Ground& ground,
              Navigation& navigation) {
    const Footprint& walker = ground.world.footprints.at(entity);
    const WaysOfMoving ways = ground.waysOf(entity);
    const Vec2 goal = destination.footprintIn(ground.world).at;
    Path path{.kind = PathKind::Direct,
              .plannedGoal = goal,
              .mendedGoal = goal,
              .doorRevision = navigation.revision(),
              .plannedAt = ground.world.now};

    Route route = takesShortestWay(entity, destination, ground)
                      ? navigation.meshFor(walker.radius, ways).findRoute(walker.at, goal)
                      : navigation.findRoute(walker, ways, goal, destination.target);
    if (!endsInReach(route, walker, destination, ground)) {
        std::optional<Route> toSpot =
            routeToSpot(walker, destination, ground, navigation.meshFor(walker.radius, ways));
        path.kind = toSpot ? PathKind::ToSpot : PathKind::Partial;
        route = std::move(toSpot).value_or(route);
    }

    path.waypoints = waypointsOf(std::move(route));
    return path;
}

bool mendTail(std::vector<Vec2>& waypoints, const Footprint& walker, WaysOfMoving ways, Vec2 goal,
              const Navigation& navigation) {
    const NavMesh& mesh = navigation.meshFor(walker.radius, ways);

    // A target that is smaller than the walker can stand nearer to a wall than the mesh goes.
    const std::optional<Vec2> end = mesh.nearestPoint(goal, walker.radius);
    if (!end) {
        return false;
    }

    Route route{walker.at};
    route.insert(route.end(), waypoints.begin(), waypoints.end());
    const Vec2 oldEnd = route.back();
    route.pop_back();

    // The last leg, searched again, gains a corner if the goal has gone round one.
    const std::optional<Route> tail =
        wholeRoute({route.back(), walker.radius}, ways, *end, navigation);
    const double allowed = distance(route.back(), oldEnd) + longestMend * distance(oldEnd, *end);
    if (!tail || lengthAlong(*tail) > allowed + samePlace) {
        return false;
    }
    route.insert(route.end(), tail->begin() + 1, tail->end());

    // A corner that keeps it out of the water is not needless.
    const NavMesh& quick = navigation.quickMeshFor(walker.radius, ways);
    while (route.size() > 2 && quick.isStraightWalk(route[route.size() - 3], *end)) {
        route.erase(route.end() - 2);
    }
    waypoints = waypointsOf(std::move(route));
    return true;
}

std::optional<std::vector<Vec2>> planWayRound(Entity entity, const Walker& walker,
                                              std::span<const Footprint> blockers, double range,
                                              const Ground& ground, const NavMesh& mesh) {
    const Footprint& footprint = ground.world.footprints.at(entity);
    std::vector<Footprint> obstacles(blockers.begin(), blockers.end());
    for (Footprint& obstacle : obstacles) {
        obstacle.radius += wayRoundMargin;
    }

    const Box window = footprint.box().grown(range);
    const NavMesh nearby = mesh.excerpt(window, obstacles);
    const std::vector<Vec2> rest = partBeyond(window, footprint.at, walker.path.waypoints);
    const Vec2 rejoin = rest.empty() ? walker.path.waypoints.back() : rest.front();

    std::optional<Route> route = nearby.findRoute(footprint.at, rejoin);
    if (distance(route->back(), rejoin) <= samePlace) {
        route->insert(route->end(), rest.begin() + (rest.empty() ? 0 : 1), rest.end());
    } else if (!endsInReach(*route, footprint, walker.destination, ground)) {
        route = routeToSpot(footprint, walker.destination, ground, nearby);
    }

    std::vector<Vec2> waypoints = route ? waypointsOf(std::move(*route)) : std::vector<Vec2>{};
    return waypoints.empty() ? std::nullopt : std::optional(std::move(waypoints));
}

}  // namespace cinderpath
