/// Boxes, polygons and the few measurements that every module needs of them.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/vec2.h"

namespace cinderpath {

/// No coordinate is further than this from the origin, in tiles. Loaders hold input to it.
constexpr double coordinateLimit = 100'000;

/// A closed outline of either winding. The last point joins the first.
using Polygon = std::vector<Vec2>;

/// An upright rectangle, edges included.
struct Box {
    Vec2 min;
    Vec2 max;

    friend bool operator==(const Box&, const Box&) = default;

    static Box around(Vec2 centre, Vec2 halfSize) { return {centre - halfSize, centre + halfSize}; }

    static Box between(Vec2 a, Vec2 b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }

    Vec2 size() const { return max - min; }
    Vec2 centre() const { return lerp(min, max, 0.5); }
    Box grown(double margin) const {
        return {min - Vec2{margin, margin}, max + Vec2{margin, margin}};
    }
    bool contains(Vec2 point) const { return overlaps({point, point}); }

    bool overlaps(const Box& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y &&
               other.min.y <= max.y;
    }

    /// A box that has been shrunk past nothing, as a tiny window's room is, gives its `max`.
    /// `std::clamp` would be undefined there.
    Vec2 nearestPointTo(Vec2 point) const {
        return {std::min(std::max(point.x, min.x), max.x),
                std::min(std::max(point.y, min.y), max.y)};
    }

    Polygon corners() const;
};

/// The smallest box that holds all of `points`, of which there must be at least one.
Box boundsOf(std::span<const Vec2> points);

inline Vec2 nearestPointOnSegment(Vec2 point, Vec2 start, Vec2 end) {
    const Vec2 along = end - start;
    const double lengthSquared = dot(along, along);
    if (lengthSquared == 0) {
        return start;
    }
    return lerp(start, end, std::clamp(dot(point - start, along) / lengthSquared, 0.0, 1.0));
}

Vec2 nearestPointOnOutline(Vec2 point, std::span<const Vec2> polygon);

/// The least distance from a line to the edge of a polygon: 0 if they cross.
double gapToOutline(Vec2 from, Vec2 to, const Polygon& polygon);

/// By the even-odd rule. A point on an edge may fall either way.
bool isInside(Vec2 point, std::span<const Vec2> polygon);
bool isInsideAny(Vec2 point, std::span<const Polygon> polygons);

/// The length of the open line through `points`.
double lengthAlong(std::span<const Vec2> points);

/// The ground that a thing stands on: a disc, or for a door a box.
struct Footprint {
    Vec2 at;
    double radius = 0;
    Vec2 halfSize;

    Box box() const { return Box::around(at, halfSize); }
};

/// Edge to edge; zero or less when they touch.
inline double gapBetween(const Footprint& a, const Footprint& b) {
    const Box both = Box::around(b.at, a.halfSize + b.halfSize);
    return distance(a.at, both.nearestPointTo(a.at)) - a.radius - b.radius;
}

}  // namespace cinderpath
