#include "support/terrains.h"

#include <algorithm>
#include <array>
#include <numbers>

namespace cinderpath {
namespace {

Polygon randomWall(Rng& rng, const Box& bounds) {
    const Vec2 at = randomPointIn(rng, bounds);
    if (rng.chance(0.4)) {
        const Vec2 cell{std::floor(at.x), std::floor(at.y)};
        return Box{cell, cell + Vec2{1, 1}}.corners();
    }

    const Vec2 heading = rotated({1, 0}, rng.between(0, 2 * std::numbers::pi));
    const Vec2 along = heading * rng.between(0.2, 7);
    const Vec2 across = rightOf(heading) * (rng.chance(0.5) ? 0.05 : rng.between(-1.5, 1.5));
    if (rng.chance(0.3)) {
        return {at, at + along, at + across};
    }
    return {at, at + along, at + along + across, at + across};
}

double distanceBetweenSegments(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    if (cross(b - a, c - a) * cross(b - a, d - a) < 0 &&
        cross(d - c, a - c) * cross(d - c, b - c) < 0) {
        return 0;
    }
    return std::min(
        {distance(a, nearestPointOnSegment(a, c, d)), distance(b, nearestPointOnSegment(b, c, d)),
         distance(c, nearestPointOnSegment(c, a, b)), distance(d, nearestPointOnSegment(d, a, b))});
}

double distanceToOutline(Vec2 from, Vec2 to, const Polygon& outline) {
    double least = coordinateLimit;
    Vec2 previous = outline.back();
    for (const Vec2 corner : outline) {
        least = std::min(least, distanceBetweenSegments(from, to, previous, corner));
        previous = corner;
    }
    return least;
}

}  // namespace

Terrain randomTerrain(Rng& rng, double side, int wallCount) {
    Terrain terrain{.bounds = {{-side / 2, -side / 2}, {side / 2, side / 2}}};
    for (int wall = 0; wall < wallCount; ++wall) {
        terrain.solids.push_back(randomWall(rng, terrain.bounds));
    }
    return terrain;
}

Vec2 randomPointIn(Rng& rng, const Box& box) {
    return {rng.between(box.min.x, box.max.x), rng.between(box.min.y, box.max.y)};
}

double clearanceAt(const Terrain& terrain, Vec2 point) {
    return clearanceAlong(terrain, std::array{point});
}

double clearanceAlong(const Terrain& terrain, std::span<const Vec2> points) {
    if (terrain.isSolidAt(points.front())) {
        return 0;
    }

    double least = coordinateLimit;
    Vec2 previous = points.front();
    for (const Vec2 point : points) {
        least = std::min(least, distanceToOutline(previous, point, terrain.bounds.corners()));
        for (const Polygon& solid : terrain.solids) {
            least = std::min(least, distanceToOutline(previous, point, solid));
        }
        previous = point;
    }
    return least;
}

}  // namespace cinderpath
