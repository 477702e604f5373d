#include "items/landing.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace cinderpath {
namespace {

/// Firm ground is looked for at steps of this far, in tiles.
constexpr double probeSpacing = 0.25;

}  // namespace

bool isFirm(Vec2 point, const Space& space) {
    return space.groundAt(point) != GroundClass::Pit && !space.isOnLowCover(point);
}

std::optional<Vec2> firstFirmGround(Vec2 from, Vec2 to, const Space& space) {
    const std::optional<Hit> wall = space.sweepTallWalls(from, to, 0);
    const auto probes = static_cast<int>(distance(from, wall ? wall->at : to) / probeSpacing);
    const Vec2 step = directionOf(to - from) * probeSpacing;
    for (int probe = 2; probe < probes; ++probe) {
        if (isFirm(from + step * (probe - 1), space) && isFirm(from + step * probe, space)) {
            return from + step * probe;
        }
    }
    return std::nullopt;
}

Vec2 dropOriginOf(Entity pawn, const Space& space, const World& world) {
    const Vec2 at = world.positionOf(pawn);
    if (isFirm(at, space)) {
        return at;
    }

    // A flier may have come from a ledge that nobody else can get to, so its enemy's side is best.
    const Entity enemy = world.healths.at(pawn).lastAttacker;
    const Pawn* foe = enemy == pawn ? nullptr : world.pawns.find(enemy);
    const Vec2 footing = world.pawns.at(pawn).footing;
    if (foe == nullptr || !isFirm(foe->footing, space)) {
        return footing;
    }

    const Vec2 fallback = isFirm(footing, space) ? footing : foe->footing;
    return firstFirmGround(at, foe->footing, space).value_or(fallback);
}

Vec2 landingPoint(const Space& space, Vec2 from, Vec2 toss, double radius) {
    const Vec2 wanted = from + toss;
    const std::vector<Hit> hits = space.sweepObstacles(from, wanted, radius, {.crawlways = true});
    return hits.empty() ? wanted : hits.front().at;
}

/// The places tried lie as the seeds of a sunflower do.
Vec2 freeLandingPoint(const Space& space, Vec2 origin, double radius, double spacing,
                      std::span<const Vec2> taken) {
    constexpr int tries = 96;
    constexpr double stride = 0.4;

    Vec2 best = origin;
    double widestGap = -1;
    for (int index = 0; index < tries && widestGap < spacing; ++index) {
        const Vec2 toss =
            rotated({spacing * stride * std::sqrt(index + 3), 0}, goldenAngle * index);
        const Vec2 at = landingPoint(space, origin, toss, radius);
        if (!isFirm(at, space) || space.meetsFixedBody(at - toss * 0.01, at, radius)) {
            continue;
        }

        double gap = spacing;
        for (const Vec2 other : taken) {
            gap = std::min(gap, distance(at, other));
        }
        if (gap > widestGap) {
            best = at;
            widestGap = gap;
        }
    }
    return best;
}

}  // namespace cinderpath
