#include "movement/crowd/sidestep.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "movement/crowd/throng.h"

namespace cinderpath {
namespace {

/// How far ahead a walker looks for bodies, in tiles.
constexpr double lookAhead = 1.25;

/// In a throng, one that has nobody in its way looks again after this long.
constexpr Ticks glanceIntervalInThrong = 3;

/// It aims to pass with this much between the two, in tiles.
constexpr double elbowRoom = 0.06;

/// A body is in the way only if the walker gains on it by this share of its own speed.
constexpr double leastClosingShare = 0.25;

struct Course {
    Entity entity;
    Footprint footprint;
    Vec2 heading;
    double length = 0;
};

/// Allies on the move either queue or pass through each other. One that yields is stepped round as
/// a courtesy, but only while that leads somewhere.
bool isAllyToIgnore(Entity other, Entity entity, const Walkers& walkers, const Ground& ground) {
    if (!ground.world.areAllies(entity, other)) {
        return false;
    }
    if (ground.world.pawns.at(other).velocity != Vec2{}) {
        return true;
    }

    const Walker* ally = walkers.find(other);
    const bool yields = ally == nullptr || ally->yields();
    return yields && walkers.at(entity).progress.stuckFor() > ground.catalog.rules.stallTime / 4;
}

bool isInTheWay(Entity other, const Course& course, const Walkers& walkers, const Ground& ground) {
    const Walker& walker = walkers.at(course.entity);
    if (other == course.entity || other == walker.destination.target ||
        isAllyToIgnore(other, course.entity, walkers, ground)) {
        return false;
    }

    if (ground.world.pawns.at(other).isUnderSurface() ||
        ground.world.pawns.at(course.entity).isUnderSurface()) {
        return false;
    }

    const Footprint& body = ground.world.footprints.at(other);
    const Vec2 velocity = ground.world.pawns.at(other).velocity;
    const double stride = ground.strideOf(course.entity);
    const bool isClosing =
        stride - dot(velocity, course.heading) * secondsPerTick > stride * leastClosingShare;
    const bool isAhead = dot(body.at - course.footprint.at, course.heading) > 0;

    // There is no way round a body that stands on the end of the path, only a circle.
    const Footprint end{walker.path.waypoints.back(), course.footprint.radius};
    const bool coversEnd = !walker.destination.target && gapBetween(end, body) < 0;
    return isAhead && isClosing && !coversEnd;
}

Entity firstInTheWay(const Course& course, const Walkers& walkers, const Ground& ground) {
    const Vec2 from = course.footprint.at;
    const Vec2 to = from + course.heading * course.length;
    const auto counts = [&](Entity other) { return isInTheWay(other, course, walkers, ground); };
    return ground.space.firstBodyMet(from, to, course.footprint.radius, std::cref(counts));
}

/// Whether the walker would fit beside the body on that side.
bool hasRoomBeside(Entity other, int side, const Course& course, const Ground& ground) {
    const Footprint& body = ground.world.footprints.at(other);
    const double radius = course.footprint.radius;
    const Vec2 beside = body.at + rightOf(course.heading) * (side * (body.radius + radius));
    if (ground.firstObstacle(course.entity, body.at, beside, 0) ||
        !ground.isClearWalk(course.entity, beside, beside)) {
        return false;
    }

    return std::ranges::none_of(ground.space.bodiesNear(beside, radius * 0.9), [&](Entity third) {
        return third != other && third != course.entity &&
               ground.world.pawns.at(third).velocity == Vec2{};
    });
}

/// 1 for right, -1 for left, 0 to keep straight on.
int chooseSide(Entity other, const Course& course, const Walkers& walkers, const Ground& ground) {
    // Two that meet must turn to the same hand, or they dance: the second to choose follows suit.
    const Walker* oncoming = walkers.find(other);
    if (oncoming != nullptr && oncoming->avoided == course.entity && oncoming->side != 0) {
        return hasRoomBeside(other, oncoming->side, course, ground) ? oncoming->side : 0;
    }

    // Away from where the body is heading; dead ahead, to the right.
    constexpr double foresightSeconds = 0.1;
    const Vec2 soon =
        ground.world.positionOf(other) + ground.world.pawns.at(other).velocity * foresightSeconds;
    const int nearer = cross(course.heading, soon - course.footprint.at) > 0.01 ? -1 : 1;
    for (const int side : {nearer, -nearer}) {
        if (hasRoomBeside(other, side, course, ground)) {
            return side;
        }
    }
    return 0;
}

Vec2 tangentPast(const Footprint& body, int side, const Footprint& walker) {
    const Vec2 offset = body.at - walker.at;
    const double sine = std::min(1.0, (body.radius + walker.radius + elbowRoom) / length(offset));
    const Vec2 toward = directionOf(offset);
    return toward * std::sqrt(1 - sine * sine) + rightOf(toward) * (side * sine);
}

}  // namespace

Vec2 headingRoundBodies(Entity entity, Walkers& walkers, const Ground& ground) {
    Walker& walker = walkers.at(entity);
    const Footprint& footprint = ground.world.footprints.at(entity);
    const Vec2 toWaypoint = walker.path.waypoints.front() - footprint.at;
    const Course course{
        .entity = entity,
        .footprint = footprint,
        .heading = directionOf(toWaypoint),
        .length = std::min(length(toWaypoint), lookAhead + ground.strideOf(entity))};

    const bool looks = walker.avoided || !isThrong(walkers, ground.catalog.rules) ||
                       (ground.world.now + entity.index) % glanceIntervalInThrong == 0;
    const Entity other = looks ? firstInTheWay(course, walkers, ground) : Entity{};
    if (!other) {
        walker.avoided = {};
        return course.heading;
    }

    if (other != walker.avoided || walker.side == 0) {
        walker.avoided = other;
        walker.side = chooseSide(other, course, walkers, ground);
    }
    return walker.side == 0
               ? course.heading
               : tangentPast(ground.world.footprints.at(other), walker.side, footprint);
}

}  // namespace cinderpath
