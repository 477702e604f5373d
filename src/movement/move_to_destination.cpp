#include "movement/move_to_destination.h"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "movement/arrival.h"
#include "movement/crowd/throng.h"
#include "movement/passages/ladder_routes.h"
#include "movement/paths/path_planning.h"
#include "movement/vehicles/handling.h"
#include "world/belongings.h"

namespace cinderpath {
namespace {

/// A hindered walker checks that it can still see its waypoint no more often than this.
constexpr Ticks strayCheckInterval = 6;

/// In a throng, a path is left alone until its goal has moved by this share of how far off that is.
constexpr double driftInThrong = 0.15;

/// What a throng may spend on paths in one tick, as `Navigation` counts it: about a millisecond.
constexpr std::size_t planningInATick = 4000;

/// A sidestep can carry a walker round the end of a wall, from where it walks back and steps aside
/// again. So it tries the other side, and walking back soon after walking back is no headway.
void learnFromStraying(Walker& walker, const Path& former, Vec2 at, Ticks stallTime) {
    walker.side = -walker.side;
    if (walker.path.plannedAt - former.plannedAt <= stallTime / 2) {
        walker.progress.gained -=
            std::max(0.0, walker.path.lengthLeftFrom(at) - former.lengthLeftFrom(at));
    }
}

std::vector<Entity> doorsLockedTo(Entity pawn, const Ground& ground, const Navigation& navigation) {
    std::vector<Entity> doors;
    for (const Doorway& doorway : navigation.doorways()) {
        if (doorway.key && !carries(pawn, *doorway.key, ground.catalog, ground.world)) {
            doors.push_back(doorway.door);
        }
    }
    return doors;
}

}  // namespace

void MoveToDestination::run(Walkers& walkers, Entity hero) const {
    if (isThrong(walkers, ground.catalog.rules)) {
        runInTurns(walkers, hero);
        return;
    }

    for (auto& [entity, walker] : walkers) {
        if (isOnItsWay(entity, walkers)) {
            tendPath(entity, walker);
        }
    }
}

void MoveToDestination::runInTurns(Walkers& walkers, Entity hero) const {
    std::vector<Entity> planners;
    for (const auto& [entity, walker] : walkers) {
        if (isOnItsWay(entity, walkers) && (entity == hero || !canPutOffPlanning(entity, walker))) {
            planners.push_back(entity);
        }
    }

    // Whoever has no path is standing idle. Of the rest, the oldest path is likeliest to be wrong.
    std::ranges::sort(planners, {}, [&](Entity entity) {
        const Path& path = walkers.at(entity).path;
        return std::tuple(entity != hero, !path.waypoints.empty(), path.plannedAt, entity);
    });

    navigation.shareSearches(true);
    const std::size_t limit = navigation.work() + planningInATick;
    for (const Entity entity : planners) {
        if (navigation.work() >= limit) {
            break;
        }
        tendPath(entity, walkers.at(entity));
    }
    navigation.shareSearches(false);
}

bool MoveToDestination::isOnItsWay(Entity entity, Walkers& walkers) const {
    Walker& walker = walkers.at(entity);
    if (walker.destination.direction || !ground.world.pawns.at(entity).canWalk() ||
        (walker.hasArrived && staysArrived(entity, walkers))) {
        return false;
    }

    walker.hasArrived = false;
    if (arriveIfInReach(entity, walker, ground, arrivals)) {
        return false;
    }

    if (isRooted(entity, ground.catalog, ground.world)) {
        failures.publish({entity, OrderResult::Unreachable,
                          walker.destination.target ? Reason::OutOfRange : Reason::Riding});
        return false;
    }
    return true;
}

/// From far off, a goal that has moved a little is still in nearly the same direction.
bool MoveToDestination::canPutOffPlanning(Entity entity, const Walker& walker) const {
    const Path& path = walker.path;
    if (path.waypoints.empty() || path.doorRevision != navigation.revision()) {
        return false;
    }

    const Vec2 goal = walker.destination.footprintIn(ground.world).at;
    const double away = distance(ground.world.positionOf(entity), goal);
    return distance(goal, path.mendedGoal) <= away * driftInThrong &&
           (walker.wait != Wait::None || !hasStrayed(entity, walker));
}

void MoveToDestination::tendPath(Entity entity, Walker& walker) const {
    const bool goalHasMoved =
        walker.destination.footprintIn(ground.world).at != walker.path.mendedGoal;
    if (needsNewPath(entity, walker) || (goalHasMoved && !mend(entity, walker))) {
        plan(entity, walker);
    }

    // Whether there is a way to the target will be known only when its leap or its fall is over.
    if (walker.path.waypoints.empty() && !ground.world.isOffItsFeet(walker.destination.target)) {
        giveUp(entity, walker);
    }
}

bool MoveToDestination::staysArrived(Entity entity, const Walkers& walkers) const {
    const Walker& walker = walkers.at(entity);
    const Destination& destination = walker.destination;
    const Footprint& footprint = ground.world.footprints.at(entity);
    if (destination.leash) {
        return gapBetween(footprint, destination.footprintIn(ground.world)) <= *destination.leash ||
               isCrowdedOut(entity, walkers);
    }
    return destination.isInReachOf(footprint, ground.world, ground.space);
}

/// It was eased away by other followers, not left behind. Going back would only ease out another.
bool MoveToDestination::isCrowdedOut(Entity entity, const Walkers& walkers) const {
    const Walker& walker = walkers.at(entity);
    const Destination& destination = walker.destination;
    const Footprint& footprint = ground.world.footprints.at(entity);
    const double slack = destination.leash.value_or(0) - destination.reach.range;
    const Vec2 leader = destination.footprintIn(ground.world).at;
    if (distance(leader, walker.path.plannedGoal) >= slack ||
        ground.world.pawns.at(entity).push != Vec2{}) {
        return false;
    }

    return std::ranges::any_of(ground.space.bodiesNear(footprint.at, 2 * footprint.radius),
                               [&](Entity other) {
                                   const Walker* fellow = walkers.find(other);
                                   return other != entity && fellow != nullptr &&
                                          fellow->destination.target == destination.target;
                               });
}

bool MoveToDestination::needsNewPath(Entity entity, const Walker& walker) const {
    const Path& path = walker.path;
    const Vec2 goal = walker.destination.footprintIn(ground.world).at;
    return path.waypoints.empty() || path.doorRevision != navigation.revision() ||
           distance(goal, path.plannedGoal) > ground.catalog.rules.mendDistance ||
           hasStrayed(entity, walker);
}

/// Pushed or crowded behind a corner, it would rub along the wall for ever.
bool MoveToDestination::hasStrayed(Entity entity, const Walker& walker) const {
    const Path& path = walker.path;
    const Footprint& footprint = ground.world.footprints.at(entity);
    const bool isDue = (ground.world.now - path.plannedAt) % strayCheckInterval == 0;
    return isDue && walker.progress.lastTick < ground.strideOf(entity) * 0.9 &&
           ground.firstObstacle(entity, footprint.at, path.waypoints.front(), footprint.radius / 2,
                                walker.destination.target);
}

bool MoveToDestination::mend(Entity entity, Walker& walker) const {
    Path& path = walker.path;
    const Vec2 goal = walker.destination.footprintIn(ground.world).at;
    path.mendedGoal = goal;
    if (path.kind == PathKind::ToPlace) {
        return false;
    }
    if (path.kind != PathKind::Direct) {
        return true;  // it does not end at the goal, and is planned anew when it runs out
    }

    const Footprint& footprint = ground.world.footprints.at(entity);
    if (!mendTail(path.waypoints, footprint, ground.waysOf(entity), goal, navigation)) {
        return false;
    }
    pathChanges.publish({.entity = entity, .change = PathChange::Mended});
    return true;
}

void MoveToDestination::plan(Entity entity, Walker& walker) const {
    const Footprint& footprint = ground.world.footprints.at(entity);
    const bool hasGoneAsFarAsItCan =
        walker.path.kind == PathKind::Partial && walker.path.waypoints.empty();
    const Path former =
        std::exchange(walker.path, planPath(entity, walker.destination, ground, navigation));
    Path& path = walker.path;
    if (path.kind == PathKind::Partial) {
        leadToLadder(path, entity, walker.destination, ground, navigation);
    }
    if (path.waypoints.empty()) {
        return;
    }

    if (!former.waypoints.empty() && former.mendedGoal == path.mendedGoal &&
        former.doorRevision == path.doorRevision) {
        learnFromStraying(walker, former, footprint.at, ground.catalog.rules.stallTime);
    }

    // A target that paces behind a wall would otherwise be shadowed for ever.
    if (hasGoneAsFarAsItCan && path.kind == PathKind::Partial &&
        distance(footprint.at, path.waypoints.back()) <= ground.catalog.rules.mendDistance) {
        path.waypoints.clear();
        return;
    }
    pathChanges.publish({.entity = entity, .change = PathChange::Planned});
}

void MoveToDestination::giveUp(Entity entity, const Walker& walker) const {
    const Vec2 goal = walker.destination.footprintIn(ground.world).at;
    const auto leadsThere = [&](std::span<const Entity> barred) {
        Footprint end = ground.world.footprints.at(entity);
        end.at = navigation.findRouteThroughDoors(end, ground.waysOf(entity), goal, barred).back();
        return distance(end.at, goal) < ground.catalog.rules.arrivalTolerance ||
               walker.destination.isInReachOf(end, ground.world, ground.space);
    };

    Reason reason = Reason::None;
    if (leadsThere({})) {
        const std::vector<Entity> locked = doorsLockedTo(entity, ground, navigation);
        reason = locked.empty() || leadsThere(locked) ? Reason::ShutDoor : Reason::Locked;
    }
    failures.publish({.entity = entity, .result = OrderResult::Unreachable, .reason = reason});
}

}  // namespace cinderpath
