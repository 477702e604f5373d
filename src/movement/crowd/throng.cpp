#include "movement/crowd/throng.h"

#include <array>
#include <functional>

namespace cinderpath {
namespace {

/// A walker looks at who is ahead of it no more often than this.
constexpr Ticks lookInterval = 6;

/// One that waits looks for a way round less often.
constexpr Ticks flankInterval = 5 * lookInterval;

/// The cosines and sines of 37 and 74 degrees.
constexpr std::array<Vec2, 2> flankingTurns{{{0.8, 0.6}, {0.28, 0.96}}};

/// A flank needs only this share of its radius clear of bodies, since it slides along the rest.
constexpr double flankWidth = 0.7;

/// One with more others than this round it is hemmed in, and would only press on them.
constexpr std::size_t mostNeighbours = 3;

/// It stops after this long with no headway, if one that is as stuck is within the first gap. It
/// goes on when there is none within the second, in tiles.
constexpr Ticks haltingTicks = 10;
constexpr double haltingGap = 0.1;
constexpr double partingGap = 0.35;

/// Goals this close together draw one throng, in tiles.
constexpr double sameGoal = 8;

bool isGoingNowhere(const Walker& walker) {
    return walker.hasArrived
               ? !walker.yields()
               : walker.wait != Wait::None || walker.progress.stuckFor() >= haltingTicks;
}

/// Only for one that is nearer to where it is heading itself, so that few ever wait in a circle.
bool isHeldBack(Entity entity, double gap, const Ground& ground, const Walkers& walkers) {
    const World& world = ground.world;
    const Walker& walker = walkers.at(entity);
    const Footprint& body = world.footprints.at(entity);
    const Vec2 goal = walker.destination.footprintIn(world).at;
    const Vec2 next = walker.path.waypoints.front();

    const auto holdsItBack = [&](Entity other) {
        const Walker* ahead = walkers.find(other);
        if (ahead == nullptr || !isGoingNowhere(*ahead) || !world.areAllies(entity, other)) {
            return false;
        }

        const Vec2 at = world.positionOf(other);
        const Vec2 itsGoal = ahead->destination.footprintIn(world).at;
        const bool isBeforeIt = distance(at, next) < distance(body.at, next);
        const bool looksBack = ahead->wait == Wait::InThrong && other < entity &&
                               !ahead->path.waypoints.empty() &&
                               dot(ahead->path.waypoints.front() - at, body.at - at) > 0;
        return isBeforeIt && !looksBack && distance(goal, itsGoal) <= sameGoal;
    };
    const Vec2 step = body.at + directionOf(next - body.at) * gap;
    return static_cast<bool>(
        ground.space.firstBodyMet(body.at, step, body.radius, std::cref(holdsItBack)));
}

/// A free step aside that still brings it nearer, or zero if there is none. Only those at the edge
/// of a throng have the room, so most of it still queues in a column.
Vec2 flankFor(Entity entity, const Ground& ground, const Walkers& walkers) {
    const Walker& walker = walkers.at(entity);
    const Footprint& body = ground.world.footprints.at(entity);
    if (ground.space.bodiesNear(body.at, body.radius + haltingGap).size() > mostNeighbours + 1) {
        return {};
    }

    const Vec2 heading = directionOf(walker.path.waypoints.front() - body.at);

    // It keeps to the hand that it has taken.
    const double turned = cross(heading, walker.flank);
    const double hand = turned > 0 || (turned == 0 && entity.index % 2 == 0) ? 1 : -1;
    for (const double side : {hand, -hand}) {
        for (const auto& [ahead, aside] : flankingTurns) {
            const Vec2 way = heading * ahead + rightOf(heading) * (side * aside);
            const Vec2 end = body.at + way * partingGap;
            const auto bars = [&](Entity other) {
                return other != entity && dot(ground.world.pawns.at(other).velocity, way) <= 0;
            };
            if (!ground.space.firstBodyMet(body.at, end, body.radius * flankWidth,
                                           std::cref(bars)) &&
                ground.isClearWalk(entity, body.at, end)) {
                return way;
            }
        }
    }
    return {};
}

void reconsider(Entity entity, const Ground& ground, Walkers& walkers) {
    Walker& walker = walkers.at(entity);
    const bool wasHeld = walker.wait == Wait::InThrong || walker.flank != Vec2{};
    if (!wasHeld && (walker.wait != Wait::None || !isGoingNowhere(walker))) {
        return;
    }

    const bool isHeld = isHeldBack(entity, wasHeld ? partingGap : haltingGap, ground, walkers);
    const bool seeksFlank = isHeld && (walker.wait != Wait::InThrong ||
                                       (ground.world.now + entity.index) % flankInterval == 0);
    walker.flank = seeksFlank ? flankFor(entity, ground, walkers) : Vec2{};
    walker.wait = isHeld && walker.flank == Vec2{} ? Wait::InThrong : Wait::None;
    if (isHeld) {
        walker.progress.clearStall();
    }
    if (walker.wait == Wait::None) {
        walker.progress.waitedFor = 0;
    }
}

}  // namespace

void waitInThrong(const Ground& ground, Entity hero, Walkers& walkers) {
    const bool hasThrong = isThrong(walkers, ground.catalog.rules);
    for (auto& [entity, walker] : walkers) {
        if (!hasThrong || entity == hero || walker.path.waypoints.empty() ||
            ground.world.rides.contains(entity)) {
            walker.wait = walker.wait == Wait::InThrong ? Wait::None : walker.wait;
            walker.flank = {};
        } else if ((ground.world.now + entity.index) % lookInterval == 0) {
            reconsider(entity, ground, walkers);
        }
    }
}

}  // namespace cinderpath
