#include "support/terrains.h"

#include <algorithm>
#include <array>

#include "soak/random_map.h"

namespace cinderpath {
namespace {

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
