#include "movement/moved_handler.h"

#include <vector>

#include "movement/arrival.h"

namespace cinderpath {
namespace {

/// A move that comes this near a corner has passed it, in tiles.
constexpr double cornerTolerance = 0.02;

/// The end of a path is stood on, not passed.
constexpr double endTolerance = 1e-3;

/// Within this of a corner, a clear line to the next will do, so crowds need not all touch it.
constexpr double cornerCuttingDistance = 1;

bool hasPassedNextWaypoint(const Path& path, const Moved& move, const Ground& ground) {
    const Vec2 waypoint = path.waypoints.front();
    if (path.waypoints.size() == 1) {
        return distance(move.to, waypoint) <= endTolerance;
    }

    if (distance(waypoint, nearestPointOnSegment(waypoint, move.from, move.to)) <=
        cornerTolerance) {
        return true;
    }

    // The corners of a way round belong to bodies, which a test against walls would not see. So do
    // those of the lane round a ring, but they leave a little room.
    const double radius = ground.world.footprints.at(move.entity).radius;
    const double cut = path.kind == PathKind::ToPlace ? radius : cornerCuttingDistance;
    return path.kind != PathKind::WayRound && distance(move.to, waypoint) <= cut &&
           ground.isEvenWalk(move.entity, move.to, path.waypoints[1]);
}

void advance(Walker& walker, const Moved& move, const Ground& ground) {
    std::vector<Vec2>& waypoints = walker.path.waypoints;
    if (waypoints.empty()) {
        return;
    }

    // True distances, so that circling or jiggling adds up to nothing.
    const Vec2 next = waypoints.front();
    walker.progress.lastTick = distance(move.from, next) - distance(move.to, next);
    walker.progress.gained += walker.progress.lastTick;

    while (!waypoints.empty() && hasPassedNextWaypoint(walker.path, move, ground)) {
        waypoints.erase(waypoints.begin());
    }
}

}  // namespace

void handleMoved(Reader<Moved> moves, const Ground& ground, Walkers& walkers,
                 Writer<Arrived> arrivals) {
    for (auto& [entity, walker] : walkers) {
        walker.progress.lastTick = 0;
    }

    for (const Moved& move : moves) {
        Walker* walker = walkers.find(move.entity);
        if (walker == nullptr || walker->hasArrived || walker->destination.direction) {
            continue;  // pushed, keeping pace or steered, not on its way
        }
        if (ground.world.isOffItsFeet(move.entity)) {
            continue;  // it gets nowhere until it is on its feet
        }

        advance(*walker, move, ground);
        arriveIfInReach(move.entity, *walker, ground, arrivals);
    }
}

}  // namespace cinderpath
