#include "ai/tactics/footing.h"

#include <algorithm>
#include <cmath>

#include "movement/ground.h"

namespace cinderpath {
namespace {

/// Places are tried on rings round the pawn, this many to a ring.
constexpr int bearings = 16;
constexpr int rings = 4;

/// How far it steps aside for a shot, and the least ground that a retreat must gain, in tiles.
constexpr double sidestepRange = 4;
constexpr double leastRetreat = 0.5;

/// The ground that it would give up to keep a shot at its enemy, in tiles.
constexpr double worthOfShot = 2;

/// Nearest first, and on each ring beginning with the one straight away from the threat.
std::vector<Vec2> placesRound(Vec2 at, Vec2 threat, double range) {
    const Vec2 away = directionOf(at - threat, {0, 1});
    std::vector<Vec2> places;
    for (int ring = 1; ring <= rings; ++ring) {
        for (int index = 0; index < bearings; ++index) {
            const int steps = index % 2 == 0 ? -index / 2 : (index + 1) / 2;
            places.push_back(at +
                             rotated(away, wholeTurn * steps / bearings) * (range * ring / rings));
        }
    }
    return places;
}

/// It does not run past the threat to get there.
bool isSafeWalk(const Thinker& thinker, Vec2 place, Vec2 threat) {
    constexpr double boldness = 0.7;
    const double nearest = distance(threat, nearestPointOnSegment(threat, thinker.at(), place));
    return nearest >= distance(threat, thinker.at()) * boldness && thinker.canWalkStraightTo(place);
}

template <typename Predicate>
std::optional<Vec2> nearestSafePlace(const Thinker& thinker, Vec2 threat, double range,
                                     Predicate suits) {
    for (const Vec2 place : placesRound(thinker.at(), threat, range)) {
        if (suits(place) && isSafeWalk(thinker, place, threat)) {
            return place;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Vec2> placeToRetreat(const Thinker& thinker, Vec2 threat, double range,
                                   std::optional<Reach> shot) {
    std::optional<Vec2> best;
    double bestWorth = 0;
    for (const Vec2 place : placesRound(thinker.at(), threat, range)) {
        const double gain = distance(place, threat) - distance(thinker.at(), threat);
        if (gain < leastRetreat || gain + (shot ? worthOfShot : 0) <= bestWorth ||
            !isSafeWalk(thinker, place, threat)) {
            continue;
        }

        const double worth = gain + (shot && hasShotFrom(thinker, place, *shot) ? worthOfShot : 0);
        if (worth > bestWorth) {
            best = place;
            bestWorth = worth;
        }
    }
    return best;
}

std::optional<Vec2> placeInCover(const Thinker& thinker, Vec2 threat, double range) {
    const Sight sight = thinker.sight();
    return nearestSafePlace(thinker, threat, range, [&](Vec2 place) {
        const Vec2 shoulder = rightOf(directionOf(place - threat)) * thinker.body().radius;
        return !sight.isClear(threat, place + shoulder) && !sight.isClear(threat, place - shoulder);
    });
}

std::optional<Vec2> placeForShot(const Thinker& thinker, Reach shot) {
    const Vec2 enemy = thinker.brain.lastSensedAt.value();
    const double least = std::min(thinker.mind.keepAway, distance(thinker.at(), enemy));

    // With room to spare, so that the enemy's least move does not spoil it.
    shot.width += thinker.body().radius / 2;
    return nearestSafePlace(thinker, enemy, sidestepRange, [&](Vec2 place) {
        return distance(place, enemy) >= least && hasShotFrom(thinker, place, shot);
    });
}

bool hasShotFrom(const Thinker& thinker, Vec2 place, Reach shot) {
    const Entity enemy = thinker.brain.enemy;
    return isInReach(thinker.space, {place, thinker.body().radius},
                     thinker.world.footprints.at(enemy), shot, enemy);
}

Vec2 shortOfObstacles(const Thinker& thinker, Vec2 from, Vec2 to) {
    constexpr double shareOfWay = 0.8;
    const std::optional<Hit> obstacle =
        Ground{thinker.catalog, thinker.world, thinker.space}.firstObstacle(thinker.self, from, to,
                                                                            thinker.body().radius);
    return obstacle ? lerp(from, obstacle->at, shareOfWay) : to;
}

}  // namespace cinderpath
