#include "movement/crowd/taken_point.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// A body this near is one that the walker has run into, in tiles.
constexpr double contactGap = 0.1;

/// Bodies that cover this share of the circle between a walker and its goal are a crowd round that
/// goal. It is low because a crowd in a corner has only a quarter of the circle to stand in.
constexpr double crowdedShare = 0.12;

/// A loose prop is no reason to wait: it can be shoved off the point.
bool isStandingEnemy(Entity other, Entity entity, const Ground& ground) {
    const World& world = ground.world;
    return !ground.catalog[world.kindOf(other)].prop && !world.areAllies(entity, other) &&
           world.pawns.at(other).velocity == Vec2{};
}

/// Two that both pressed on to the last would each keep the other off the point.
bool mustGiveWay(Entity entity, Entity first, Vec2 goal, const Ground& ground) {
    const Footprint& body = ground.world.footprints.at(entity);
    const Footprint firstOnGoal{goal, ground.world.footprints.at(first).radius};
    return !ground.world.areAllies(entity, first) &&
           gapBetween(body, firstOnGoal) <= ground.strideOf(entity) + contactGap &&
           !ground.firstObstacle(entity, body.at, goal, 0);
}

bool hasMetCrowdOn(Vec2 goal, Entity entity, const Ground& ground) {
    const World& world = ground.world;
    const Footprint& body = world.footprints.at(entity);
    const auto isAhead = [&](Entity other) {
        return isStandingEnemy(other, entity, ground) &&
               distance(world.positionOf(other), goal) < distance(body.at, goal);
    };
    if (std::ranges::none_of(ground.space.bodiesNear(goal, body.radius), isAhead) ||
        std::ranges::none_of(ground.space.bodiesNear(body.at, body.radius + contactGap), isAhead)) {
        return false;
    }

    const double away = distance(body.at, goal);
    double covered = 0;
    for (const Entity other : ground.space.bodiesNear(goal, away)) {
        const double radius = world.footprints.at(other).radius;
        covered += radius * radius;
    }
    return covered >= crowdedShare * away * away;
}

}  // namespace

void waitForTakenPoint(const Party& party, const Ground& ground, Walkers& walkers) {
    for (const Entity entity : party) {
        Walker& walker = walkers.at(entity);
        const Vec2 goal = walker.destination.point;
        const bool isHeldUp = walker.progress.isHeldUp(ground.catalog.rules.stallTime);
        if (walker.hasArrived) {
            continue;
        }

        if (mustGiveWay(entity, party.front(), goal, ground) ||
            (isHeldUp && hasMetCrowdOn(goal, entity, ground))) {
            walker.wait = Wait::InDoubt;
        }
    }
}

}  // namespace cinderpath
