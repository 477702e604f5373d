#include "movement/stall_check.h"

#include <algorithm>
#include <utility>

#include "movement/path_planning.h"

namespace cinderpath {
namespace {

/// Headway is this share of what a free walk would cover in the stall time, and at most a step.
constexpr double headwayShare = 0.25;
constexpr double longestHeadway = 0.3;

/// A way round builds a small navmesh, so the other stalled walkers wait for a later tick.
constexpr int waysRoundPerTick = 2;

/// More ways round than this without getting any nearer means that they lead in circles.
constexpr int fruitlessWaysRound = 3;

constexpr double touchingGap = 0.1;
constexpr std::size_t blockerLimit = 64;

}  // namespace

void StallCheck::run(Walkers& walkers) const {
    const Rules& rules = ground.catalog.rules;
    int budget = waysRoundPerTick;
    for (auto& [entity, walker] : walkers) {
        if (!hasStalled(entity, walker) || budget == 0) {
            continue;
        }

        --budget;
        Progress& progress = walker.progress;
        const Ticks waited = std::exchange(progress.stalledFor, 0);
        progress.gained = 0;
        if (takeWayRound(entity, walkers)) {
            continue;
        }

        progress.queuedFor += waited;
        if (!isQueueing(entity, walkers) || progress.queuedFor >= rules.queueTime) {
            failures.publish({.entity = entity, .result = OrderResult::Blocked});
        }
    }
}

bool StallCheck::hasStalled(Entity entity, Walker& walker) const {
    if (walker.path.waypoints.empty() || ground.world.pawns.at(entity).push != Vec2{}) {
        return false;
    }

    const Ticks stallTime = ground.catalog.rules.stallTime;
    const double freeWalk = ground.strideOf(entity) * static_cast<double>(stallTime);
    Progress& progress = walker.progress;
    if (progress.gained > std::min(freeWalk * headwayShare, longestHeadway)) {
        progress.gained = 0;
        progress.stalledFor = 0;
        progress.queuedFor = 0;
        return false;
    }
    return ++progress.stalledFor >= stallTime;
}

bool StallCheck::takeWayRound(Entity entity, Walkers& walkers) const {
    Walker& walker = walkers.at(entity);
    const Footprint& footprint = ground.world.footprints.at(entity);

    Progress& progress = walker.progress;
    const double gap = gapBetween(footprint, walker.destination.footprintIn(ground.world));
    if (progress.waysRound == 0 || gap < progress.nearestYet - footprint.radius) {
        progress.waysRound = 0;
        progress.nearestYet = gap;
    }

    const std::vector<Footprint> blockers = blockersOf(entity, walkers);
    if (blockers.empty() || progress.waysRound >= fruitlessWaysRound) {
        return false;
    }

    std::optional<std::vector<Vec2>> waypoints =
        planWayRound(entity, walker, blockers, ground, navigation.meshFor(footprint.radius));
    if (!waypoints) {
        return false;
    }

    ++progress.waysRound;
    walker.path.kind = PathKind::WayRound;
    walker.path.waypoints = std::move(*waypoints);
    pathChanges.publish({.entity = entity, .change = PathChange::WayRound});

    // Whoever it was stuck against can now get on, and must not go round the same way.
    for (const Entity neighbour : bodiesTouching(entity)) {
        if (Walker* other = walkers.find(neighbour);
            other && !ground.world.areAllies(entity, neighbour)) {
            other->progress.stalledFor = 0;
        }
    }
    return true;
}

bool StallCheck::isQueueing(Entity entity, const Walkers& walkers) const {
    const Vec2 at = ground.world.positionOf(entity);
    const Vec2 ahead = walkers.at(entity).path.waypoints.front() - at;
    return std::ranges::any_of(bodiesTouching(entity), [&](Entity other) {
        // Enemies that are all making for one doorway queue for it too.
        const Walker* leader = walkers.find(other);
        return leader != nullptr && dot(ground.world.positionOf(other) - at, ahead) > 0 &&
               (ground.world.areAllies(entity, other) || dot(leader->velocity, ahead) > 0);
    });
}

std::vector<Entity> StallCheck::bodiesTouching(Entity entity) const {
    const Footprint& footprint = ground.world.footprints.at(entity);
    std::vector<Entity> touching =
        ground.space.bodiesNear(footprint.at, footprint.radius + touchingGap);
    std::erase(touching, entity);
    return touching;
}

/// The nearest of the bodies that are going nowhere and that the walker cannot pass through.
std::vector<Footprint> StallCheck::blockersOf(Entity entity, const Walkers& walkers) const {
    const World& world = ground.world;
    const Vec2 at = world.positionOf(entity);

    std::vector<Footprint> blockers;
    for (const Entity other : ground.space.bodiesNear(at, wayRoundRange)) {
        const Walker* walker = walkers.find(other);
        const bool isHoldingGround =
            walker != nullptr && walker->hasArrived && !walker->destination.leash;
        const bool isSlow =
            length(world.pawns.at(other).velocity) * secondsPerTick <= ground.strideOf(other) / 2;
        const bool blocks = world.areAllies(entity, other) ? isHoldingGround : isSlow;
        if (blocks && other != entity) {
            blockers.push_back(world.footprints.at(other));
        }
    }

    std::ranges::stable_sort(blockers, {},
                             [at](const Footprint& body) { return distance(at, body.at); });
    blockers.resize(std::min(blockers.size(), blockerLimit));
    return blockers;
}

}  // namespace cinderpath
