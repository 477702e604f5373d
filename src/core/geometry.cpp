#include "core/geometry.h"

#include <algorithm>
#include <cassert>
#include <limits>

namespace cinderpath {
namespace {

double gapBetweenLines(Vec2 from, Vec2 to, Vec2 corner, Vec2 next) {
    if (cross(to - from, corner - from) * cross(to - from, next - from) < 0 &&
        cross(next - corner, from - corner) * cross(next - corner, to - corner) < 0) {
        return 0;
    }
    return std::min({distance(from, nearestPointOnSegment(from, corner, next)),
                     distance(to, nearestPointOnSegment(to, corner, next)),
                     distance(corner, nearestPointOnSegment(corner, from, to)),
                     distance(next, nearestPointOnSegment(next, from, to))});
}

}  // namespace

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

double gapToOutline(Vec2 from, Vec2 to, const Polygon& polygon) {
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec2 end = polygon[(index + 1) % polygon.size()];
        least = std::min(least, gapBetweenLines(from, to, polygon[index], end));
    }
    return least;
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

bool isInsideAny(Vec2 point, std::span<const Polygon> polygons) {
    return std::ranges::any_of(
        polygons, [point](const Polygon& polygon) { return isInside(point, polygon); });
}

double lengthAlong(std::span<const Vec2> points) {
    double total = 0;
    for (std::size_t index = 1; index < points.size(); ++index) {
        total += distance(points[index - 1], points[index]);
    }
    return total;
}

}  // namespace cinderpath
