/// Boxes, polygons and the few measurements that every module needs of them.
#pragma once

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

    Vec2 size() const { return max - min; }
    Vec2 centre() const { return lerp(min, max, 0.5); }
    Box grown(double margin) const;
    bool contains(Vec2 point) const;
    bool overlaps(const Box& other) const;
    Vec2 nearestPointTo(Vec2 point) const;
    Polygon corners() const;
};

/// The smallest box that holds all of `points`, of which there must be at least one.
Box boundsOf(std::span<const Vec2> points);

Vec2 nearestPointOnSegment(Vec2 point, Vec2 start, Vec2 end);
Vec2 nearestPointOnOutline(Vec2 point, std::span<const Vec2> polygon);

/// By the even-odd rule. A point on an edge may fall either way.
bool isInside(Vec2 point, std::span<const Vec2> polygon);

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
double gapBetween(const Footprint& a, const Footprint& b);

}  // namespace cinderpath
