#include "ai/tactics/manoeuvres.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "ai/tactics/footing.h"

namespace cinderpath {
namespace {

/// With less than this before its weapon is ready, it is not worth setting off.
constexpr Ticks leastRespite = ticksPerSecond / 3;

/// How far round the ring it heads at a time, in radians. More would cut across the middle.
constexpr double ringStride = 0.8;

/// A place that walls have pushed nearer to the enemy than this share of the radius is off the
/// ring.
constexpr double leastShareOfRing = 0.65;

/// Further than this outside the ring, it is still running up to it, in tiles.
constexpr double ringApproach = 2;

/// How far outside the ring the enemy's moves may leave the end of a leg, in tiles.
constexpr double ringDrift = 0.3;

/// With this much of a leg to go, it picks the next, in tiles.
constexpr double lastOfLeg = 0.7;

double gapToEnemy(const Thinker& thinker) {
    return gapBetween(thinker.body(), thinker.world.footprints.at(thinker.brain.enemy));
}

bool moveTo(const Thinker& thinker, std::optional<Vec2> place, Activity activity) {
    if (place) {
        thinker.become(activity);
        thinker.walkTo(*place);
    }
    return place.has_value();
}

/// None if a wall leaves too little of the ring that way.
std::optional<Vec2> placeOnRing(const Thinker& thinker, Vec2 outward) {
    const Vec2 enemy = thinker.brain.lastSensedAt.value();
    const double ring = thinker.mind.surround;
    const Vec2 place = shortOfObstacles(thinker, enemy, enemy + outward * ring);
    return distance(enemy, place) >= ring * leastShareOfRing ? std::optional(place) : std::nullopt;
}

/// It goes on past a pillar, and waits where it is if walls take up the rest of its way. In a
/// passage there is no ring to make.
std::optional<Vec2> nextPlaceOnRing(const Thinker& thinker, Vec2 outward, double turn) {
    for (const double stride : {ringStride, 1.5 * ringStride, 2 * ringStride}) {
        const Vec2 way = rotated(outward, std::clamp(turn, -stride, stride));
        if (const std::optional<Vec2> place = placeOnRing(thinker, way)) {
            return place;
        }
    }

    if (!placeOnRing(thinker, rightOf(outward)) && !placeOnRing(thinker, -rightOf(outward))) {
        return std::nullopt;
    }
    return placeOnRing(thinker, outward).value_or(thinker.at());
}

}  // namespace

bool takeCover(const Thinker& thinker) {
    const Ticks respite = thinker.ticksUntilReady();
    if (thinker.mind.cover == 0 || respite < leastRespite) {
        return false;
    }

    const Vec2 enemy = thinker.brain.lastSensedAt.value();
    thinker.brain.restsUntil = thinker.world.now + respite;
    return moveTo(thinker, placeInCover(thinker, enemy, thinker.mind.cover), Activity::Hiding);
}

bool backOff(const Thinker& thinker, Reach reach) {
    const Ticks respite = thinker.ticksUntilReady();
    const Vec2 enemy = thinker.brain.lastSensedAt.value();
    const double shortfall = thinker.mind.keepAway - distance(thinker.at(), enemy);
    if (thinker.is(Activity::BackingOff) && respite > 0 && (!thinker.isIdle() || shortfall <= 0)) {
        if (thinker.isIdle()) {
            thinker.standFacing(enemy);
        }
        return true;
    }

    return shortfall > 0 && respite >= leastRespite &&
           moveTo(thinker, placeToRetreat(thinker, enemy, shortfall + 1, reach),
                  Activity::BackingOff);
}

bool sidestep(const Thinker& thinker, Reach reach) {
    if (thinker.mind.keepAway == 0 || reach.range < thinker.mind.keepAway) {
        return false;
    }
    if (thinker.is(Activity::Sidestepping) && thinker.isOrderedTo(OrderKind::MoveTo, {}) &&
        hasShotFrom(thinker, thinker.orders.at(thinker.self).point, reach)) {
        return true;
    }

    // From too far off, walking up to the enemy is right if the line is clear.
    Reach line = reach;
    line.range = std::numeric_limits<double>::infinity();
    return !thinker.brain.failure && !hasShotFrom(thinker, thinker.at(), line) &&
           moveTo(thinker, placeForShot(thinker, reach), Activity::Sidestepping);
}

bool isOnLegOfRing(const Thinker& thinker) {
    if (!thinker.is(Activity::Circling) || !thinker.isOrderedTo(OrderKind::MoveTo, {})) {
        return false;
    }

    const Vec2 end = thinker.orders.at(thinker.self).point;
    const double radius = distance(end, thinker.brain.lastSensedAt.value());
    return distance(thinker.at(), end) > lastOfLeg && radius <= thinker.mind.surround + ringDrift &&
           radius >= thinker.mind.surround * leastShareOfRing;
}

bool circle(const Thinker& thinker, Reach reach) {
    const double ring = thinker.mind.surround;
    const bool isStruck =
        thinker.is(Activity::Circling) &&
        thinker.world.healths.at(thinker.self).lastHurt > thinker.brain.activitySince;
    if (ring == 0 || thinker.brain.failure || thinker.is(Activity::Attacking) ||
        gapToEnemy(thinker) <= reach.range || isStruck) {
        return false;
    }

    const Vec2 enemy = thinker.brain.lastSensedAt.value();
    const Vec2 offset = thinker.at() - enemy;
    double turn = 0;
    if (const Pack* pack = thinker.council.packOf(thinker.self)) {
        if (pack->closes) {
            return false;
        }
        const double bearing = std::atan2(offset.y, offset.x);
        turn = std::remainder(pack->stations.at(thinker.self) - bearing, wholeTurn);
    }

    if (!isOnLegOfRing(thinker) &&
        !moveTo(thinker, nextPlaceOnRing(thinker, directionOf(offset), turn), Activity::Circling)) {
        return false;
    }
    if (length(offset) > ring + ringApproach) {
        thinker.brain.activitySince = thinker.world.now;  // the run up is not circling
    }
    return true;
}

bool leap(const Thinker& thinker, Reach reach) {
    const World& world = thinker.world;
    const Pawn& pawn = world.pawns.at(thinker.self);
    const std::optional<DodgePart>& dodge = thinker.catalog[world.kindOf(thinker.self)].pawn->dodge;
    const Vec2 enemy = thinker.brain.lastSensedAt.value();
    if (!dodge || distance(thinker.at(), enemy) > thinker.mind.leap || world.now < pawn.dodgesAt ||
        pawn.posture != Posture::Standing || thinker.brain.failure ||
        gapToEnemy(thinker) < std::max(reach.range, dodge->distance / 2)) {
        return false;
    }

    const Vec2 landing = thinker.at() + directionOf(enemy - thinker.at()) * dodge->distance;
    const auto isInTheWay = [&](const Hit& hit) {
        return hit.entity != thinker.self && hit.entity != thinker.brain.enemy;
    };
    const double flight = std::min(dodge->distance, gapToEnemy(thinker));
    const Vec2 stop = lerp(thinker.at(), landing, flight / dodge->distance);
    if (!thinker.canWalkStraightTo(stop) || thinker.space.meetsBrink(thinker.at(), landing, 0) ||
        std::ranges::any_of(thinker.space.sweepBodies(thinker.at(), stop, thinker.body().radius),
                            isInTheWay)) {
        return false;
    }

    thinker.become(Activity::Leaping);
    thinker.commands.emplace_back(
        GiveOrder{.actor = thinker.self, .order = OrderKind::Dodge, .point = landing});
    return true;
}

}  // namespace cinderpath
