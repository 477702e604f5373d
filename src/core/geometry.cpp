#include "core/geometry.h"

#include <algorithm>
#include <cassert>

namespace cinderpath {

Polygon Box::corners() const {
    return {min, {max.x, min.y}, max, {min.x, max.y}};
}

Box boundsOf(std::span<const Vec2> points) {
    assert(!points.empty());

    Box bounds{points.front(), points.front()};
    for (const Vec2 point : points) {
        bounds.min = {std::min(bounds.min.x, point.x), std::min(bounds.min.y, point.y)};
        bounds.max = {std::max(bounds.max.x, point.x), std::max(bounds.max.y, point.y)};
    }
    return bounds;
}

Vec2 nearestPointOnOutline(Vec2 point, std::span<const Vec2> polygon) {
    assert(!polygon.empty());

    Vec2 nearest = polygon.front();
    Vec2 previous = polygon.back();
    for (const Vec2 corner : polygon) {
        const Vec2 candidate = nearestPointOnSegment(point, previous, corner);
        if (distance(point, candidate) < distance(point, nearest)) {
            nearest = candidate;
        }
        previous = corner;
    }
    return nearest;
}

bool isInside(Vec2 point, std::span<const Vec2> polygon) {
    bool inside = false;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec2 start = polygon[index];
        const Vec2 end = polygon[(index + 1) % polygon.size()];
        if ((start.y > point.y) == (end.y > point.y)) {
            continue;
        }

        const double crossing = lerp(start, end, (point.y - start.y) / (end.y - start.y)).x;
        if (point.x < crossing) {
            inside = !inside;
        }
    }
    return inside;
}

double lengthAlong(std::span<const Vec2> points) {
    double total = 0;
    for (std::size_t index = 1; index < points.size(); ++index) {
        total += distance(points[index - 1], points[index]);
    }
    return total;
}

}  // namespace cinderpath
