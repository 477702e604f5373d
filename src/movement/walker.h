/// A pawn that is going somewhere: where to, by what path, and how it is getting on.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/table.h"
#include "core/ticks.h"
#include "physics/reach.h"
#include "world/world.h"

namespace cinderpath {

/// A target and a reach, but never the purpose: every walking order walks the same way.
struct Destination {
    /// None for a walk to `point`.
    Entity target;
    Vec2 point;
    Reach reach;

    /// If set, a walker that has arrived waits until the gap is wider than this. If not, it sets
    /// off as soon as the target is out of reach.
    std::optional<double> leash;

    /// It stays once it is there, so it waits for a place for as long as that takes.
    bool isLasting = false;

    /// If set, it is steered: it has no goal and no path, and never arrives. See `GiveOrder`.
    std::optional<Vec2> direction;

    /// Another walk follows, so it does not shorten its last step to stand on the point.
    bool isPassedInStride = false;

    /// Whether it stops so far off that there is room for others between it and the target.
    bool leavesRoom() const {
        constexpr double longReach = 2;
        return leash || reach.range >= longReach;
    }

    /// The target must be present.
    Footprint footprintIn(const World& world) const {
        return target ? world.footprints.at(target) : Footprint{.at = point};
    }

    bool isInReachOf(const Footprint& walker, const World& world, const Space& space) const {
        return isInReach(space, walker, footprintIn(world), reach, target);
    }
};

enum class PathKind : std::uint8_t {
    None,      ///< not planned yet
    Direct,    ///< ends at the goal
    ToSpot,    ///< the goal cannot be stood on, but the end is in reach of it
    Partial,   ///< ends as near as the walker can get
    WayRound,  ///< goes round bodies that the navmesh does not know of
    ToPlace,   ///< ends on its own place in the ring round a target that others are after too
    ToLadder,  ///< ends at a ladder, beyond which the walk goes on
};

struct Path {
    PathKind kind = PathKind::None;

    /// What is still to be walked, next first.
    std::vector<Vec2> waypoints;

    /// Where the goal was at the last full search or arrival, and at the last mend.
    Vec2 plannedGoal;
    Vec2 mendedGoal;

    std::uint32_t doorRevision = 0;
    Ticks plannedAt = 0;

    /// For `ToLadder`.
    Entity ladder;

    /// How far there is still to walk from `at`.
    double lengthLeftFrom(Vec2 at) const {
        return waypoints.empty() ? 0 : distance(at, waypoints.front()) + lengthAlong(waypoints);
    }
};

struct Progress {
    /// Tiles gained toward the next waypoint, over the last tick.
    double lastTick = 0;

    /// Since the stall timer was last reset.
    double gained = 0;
    Ticks stalledFor = 0;

    /// Spent in a queue since the last headway.
    Ticks queuedFor = 0;

    /// Ways round tried since the walker last came nearer the goal than `nearestYet`.
    int waysRound = 0;
    double nearestYet = 0;

    /// Spent waiting for a place since it last looked for a way round. That is no stall.
    Ticks waitedFor = 0;

    Ticks stuckFor() const { return stalledFor + queuedFor; }

    /// For half the time that makes a stall, which is long enough to try something else.
    bool isHeldUp(Ticks stallTime) const { return stuckFor() > stallTime / 2; }

    void clearStall() {
        gained = 0;
        stalledFor = 0;
        queuedFor = 0;
    }
};

/// A walker that others keep from its goal stands still, and does not press on them.
enum class Wait : std::uint8_t {
    None,
    InDoubt,   ///< its turn may never come, so the stall timer runs
    InFront,   ///< for a place, next to those that have one; there might be a way round them
    Behind,    ///< for a place, with no way round worth looking for
    InThrong,  ///< behind another that is getting nowhere, whatever that is waiting for
};

struct Walker {
    Destination destination;
    Path path;
    Progress progress;

    bool hasArrived = false;

    /// It caught a target on the move, and keeps up for as long as that keeps moving.
    bool isPacing = false;

    Wait wait = Wait::None;

    /// What `Mobile` wants of the body this tick.
    Vec2 velocity;

    /// The body that it is stepping round, and on which side: 1 for right, -1 for left.
    Entity avoided;
    int side = 0;

    /// In a throng: the way that it is taking round those who wait ahead of it, if any.
    Vec2 flank;

    /// It need not stand just where it does, so allies may walk through it.
    bool yields() const { return hasArrived && destination.leavesRoom(); }

    /// Whether it takes the end of its path, which must have waypoints, at full speed. That needs
    /// another walk to follow. A path that ends short of its goal is over only when the walker
    /// stands on its end, so that is never passed.
    bool passesEndInStride(double arrivalTolerance) const {
        return destination.isPassedInStride &&
               distance(path.waypoints.back(), destination.point) <= arrivalTolerance;
    }
};

using Walkers = Table<Walker>;

}  // namespace cinderpath
