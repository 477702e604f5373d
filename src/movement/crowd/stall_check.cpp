#include "movement/crowd/stall_check.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/rng.h"
#include "movement/crowd/throng.h"
#include "movement/paths/path_planning.h"

namespace cinderpath {
namespace {

/// Headway is this share of what a free walk would cover in the stall time, and at most a step.
constexpr double headwayShare = 0.25;
constexpr double longestHeadway = 0.3;

/// A way round builds a small navmesh, so the other stalled walkers wait for a later tick.
constexpr int waysRoundPerTick = 2;

/// In a throng they are rarer and nearer: there is seldom one, and there are many to ask.
constexpr Ticks wayRoundIntervalInThrong = 4;
constexpr double rangeShareInThrong = 0.2;

/// More ways round than this without getting any nearer means that they lead in circles.
constexpr int fruitlessWaysRound = 3;

/// Bodies this close are part of one press, in tiles.
constexpr double pressGap = 0.3;

/// The most bodies that one stalled walker takes account of.
constexpr std::size_t crowdLimit = 64;

}  // namespace

void StallCheck::run(Walkers& walkers) const {
    if (!isThrong(walkers, ground.catalog.rules)) {
        int budget = waysRoundPerTick;
        for (const auto& [entity, walker] : walkers) {
            check(entity, walkers, budget);
        }
        return;
    }

    // The turn is offered from a different row each time, or the last rows would never get it.
    const Ticks now = ground.world.now;
    const std::size_t first = Rng(now).next() % walkers.size();
    int budget = now % wayRoundIntervalInThrong == 0 ? 1 : 0;
    int herosBudget = 1;
    for (std::size_t count = 0; count < walkers.size(); ++count) {
        const auto row = static_cast<std::ptrdiff_t>((first + count) % walkers.size());
        const Entity entity = walkers.begin()[row].entity;
        check(entity, walkers, entity == hero ? herosBudget : budget);
    }
}

void StallCheck::check(Entity entity, Walkers& walkers, int& budget) const {
    const Rules& rules = ground.catalog.rules;
    Walker& walker = walkers.at(entity);
    Progress& progress = walker.progress;
    if (walker.wait != Wait::None && walker.wait != Wait::InDoubt) {
        progress.clearStall();
        ++progress.waitedFor;
        if (walker.wait == Wait::InFront && progress.waitedFor >= rules.stallTime && budget > 0) {
            --budget;
            progress.waitedFor = 0;
            takeWayRound(entity, walkers);
        } else if (!walker.destination.isLasting && progress.waitedFor >= rules.queueTime) {
            failures.publish({.entity = entity, .result = OrderResult::Blocked});
        }
    } else if (hasStalled(entity, walker)) {
        if (walker.wait == Wait::InDoubt && !walker.destination.target) {
            failures.publish({.entity = entity, .result = OrderResult::Blocked});
        } else if (budget > 0) {
            --budget;
            goRoundOrQueue(entity, walkers);
        }
    }
}

void StallCheck::goRoundOrQueue(Entity entity, Walkers& walkers) const {
    Walker& walker = walkers.at(entity);
    Progress& progress = walker.progress;
    const Ticks stuckFor = progress.stuckFor();
    progress.clearStall();
    if (takeWayRound(entity, walkers)) {
        return;
    }

    // A follower has nowhere else to be.
    progress.queuedFor = stuckFor;
    const bool hasPatience = stuckFor < ground.catalog.rules.queueTime || walker.destination.leash;
    if (!hasPatience || (walker.wait == Wait::None && !isQueueing(entity, walkers))) {
        failures.publish({.entity = entity, .result = OrderResult::Blocked});
    }
}

bool StallCheck::hasStalled(Entity entity, Walker& walker) const {
    Progress& progress = walker.progress;
    const Pawn& pawn = ground.world.pawns.at(entity);
    const bool isPushed = pawn.push != Vec2{};
    if (isPushed) {
        progress.gained = std::max(0.0, progress.gained);  // lost ground need not be won back
    }
    if (walker.path.waypoints.empty() || !pawn.canWalk()) {
        return false;
    }

    const Ticks stallTime = ground.catalog.rules.stallTime;
    const double freeWalk = ground.strideOf(entity) * static_cast<double>(stallTime);
    if (progress.gained > std::min(freeWalk * headwayShare, longestHeadway)) {
        progress.clearStall();
        return false;
    }
    return !isPushed && ++progress.stalledFor >= stallTime;
}

double StallCheck::wayRoundRange(Entity entity, const Walkers& walkers) const {
    const Rules& rules = ground.catalog.rules;
    return rules.wayRoundRange *
           (entity != hero && isThrong(walkers, rules) ? rangeShareInThrong : 1);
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

    // Deep in a queue, it is not the blockers at its head that hold the walker up.
    const std::vector<Footprint> blockers = blockersOf(entity, walkers);
    const bool isAgainstBlocker = std::ranges::any_of(blockers, [&](const Footprint& blocker) {
        return walker.wait == Wait::InFront || gapBetween(footprint, blocker) <= pressGap;
    });
    if (!isAgainstBlocker || progress.waysRound >= fruitlessWaysRound) {
        return false;
    }

    std::optional<std::vector<Vec2>> waypoints =
        planWayRound(entity, walker, blockers, wayRoundRange(entity, walkers), ground,
                     navigation.meshFor(ground.bodyOf(entity)));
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

/// Whether anyone in the press of walkers that it is part of is worth waiting for.
bool StallCheck::isQueueing(Entity entity, const Walkers& walkers) const {
    std::vector<Entity> press{entity};
    for (std::size_t next = 0; next < std::min(press.size(), crowdLimit); ++next) {
        for (const Entity other : bodiesTouching(press[next])) {
            if (!walkers.contains(other) || std::ranges::count(press, other) > 0) {
                continue;
            }
            if (isWorthWaitingFor(other, entity, walkers)) {
                return true;
            }
            press.push_back(other);
        }
    }
    return false;
}

/// One that is getting on, or that has got there or waits its turn and is an ally or after the same
/// target.
bool StallCheck::isWorthWaitingFor(Entity other, Entity waiter, const Walkers& walkers) const {
    const Walker& ahead = walkers.at(other);
    const Walker& behind = walkers.at(waiter);
    if (ahead.hasArrived || (ahead.wait != Wait::None && ahead.destination.target)) {
        return ground.world.areAllies(waiter, other) ||
               ahead.destination.target == behind.destination.target;
    }

    // Less than the whole stall time, or two that ran into each other would each wait.
    return ahead.progress.stuckFor() < ground.catalog.rules.stallTime * 3 / 4;
}

std::vector<Entity> StallCheck::bodiesTouching(Entity entity) const {
    const Footprint& footprint = ground.world.footprints.at(entity);
    std::vector<Entity> touching =
        ground.space.bodiesNear(footprint.at, footprint.radius + pressGap);
    std::erase(touching, entity);
    return touching;
}

/// The nearest of the bodies that are going nowhere and that the walker cannot pass through.
std::vector<Footprint> StallCheck::blockersOf(Entity entity, const Walkers& walkers) const {
    const World& world = ground.world;
    const Vec2 at = world.positionOf(entity);

    std::vector<Footprint> blockers;
    for (const Entity other : ground.space.bodiesNear(at, wayRoundRange(entity, walkers))) {
        const Walker* walker = walkers.find(other);
        const bool isHoldingGround = walker != nullptr && walker->hasArrived && !walker->yields();
        const bool isSlow =
            length(world.pawns.at(other).velocity) * secondsPerTick <= ground.strideOf(other) / 2;
        const bool blocks = world.areAllies(entity, other) ? isHoldingGround : isSlow;
        if (blocks && other != entity) {
            blockers.push_back(world.footprints.at(other));
        }
    }

    std::ranges::stable_sort(blockers, {},
                             [at](const Footprint& body) { return distance(at, body.at); });
    blockers.resize(std::min(blockers.size(), crowdLimit));
    return blockers;
}

}  // namespace cinderpath
