#include "nav/clipping.h"

#include <algorithm>
#include <cmath>

namespace cinderpath {
namespace {

/// Added to every offset, so that rounding to the grid never eats into a body's clearance.
constexpr double roundingMarginUnits = 3;

/// Half the width of the flat end that a spike is given: enough for the grid to show its direction.
constexpr double flatEndUnits = 4;

/// The cosine of the turn round a corner, beyond which it is a spike. Square corners are not.
constexpr double spikeTurn = -0.05;

Region combine(ClipperLib::ClipType operation, const Region& subject, const Region& clip,
               int options = 0) {
    ClipperLib::Clipper clipper(options);
    Region result;
    if (clipper.AddPaths(subject, ClipperLib::ptSubject, true)) {
        clipper.AddPaths(clip, ClipperLib::ptClip, true);
        clipper.Execute(operation, result, ClipperLib::pftNonZero, ClipperLib::pftNonZero);
    }
    return result;
}

/// Square joins cut each corner off at exactly the offset, with two points rather than an arc.
Region offset(const Region& region, double units) {
    ClipperLib::ClipperOffset offsetter;
    offsetter.AddPaths(region, ClipperLib::jtSquare, ClipperLib::etClosedPolygon);

    Region result;
    offsetter.Execute(result, units);
    return result;
}

/// A square join round a spike reaches 1.41 offsets from its tip, and would shut gaps that a body
/// fits through. With a flat end the spike is two corners, whose joins reach 1.1 at most.
Ring withSpikesFlattened(const Ring& floor) {
    Ring flattened;
    for (std::size_t index = 0; index < floor.size(); ++index) {
        const Vec2 corner = fromGrid(floor[index]);
        const Vec2 in =
            directionOf(corner - fromGrid(floor[(index + floor.size() - 1) % floor.size()]));
        const Vec2 out = directionOf(fromGrid(floor[(index + 1) % floor.size()]) - corner);

        // The floor is on the right, so a turn to the left goes round a wall.
        if (cross(in, out) < 0 && dot(in, out) < spikeTurn) {
            const Vec2 aside = rightOf(directionOf(in - out)) * (flatEndUnits / unitsPerTile);
            flattened.push_back(toGrid(corner + aside));
            flattened.push_back(toGrid(corner - aside));
        } else {
            flattened.push_back(floor[index]);
        }
    }
    return flattened;
}

Ring toRing(const Polygon& polygon) {
    Ring ring;
    ring.reserve(polygon.size());
    for (const Vec2 corner : polygon) {
        ring.push_back(toGrid(corner));
    }
    return ring;
}

}  // namespace

GridPoint toGrid(Vec2 point) {
    return {std::llround(point.x * unitsPerTile), std::llround(point.y * unitsPerTile)};
}

Vec2 fromGrid(GridPoint point) {
    return Vec2{static_cast<double>(point.X), static_cast<double>(point.Y)} / unitsPerTile;
}

Region toGrid(std::span<const Polygon> polygons) {
    Region region(polygons.size());
    std::ranges::transform(polygons, region.begin(), toRing);
    return region;
}

std::vector<Polygon> fromGrid(const Region& region) {
    std::vector<Polygon> polygons;
    for (const Ring& ring : region) {
        Polygon& polygon = polygons.emplace_back();
        for (const GridPoint corner : ring) {
            polygon.push_back(fromGrid(corner));
        }
    }
    return polygons;
}

ClipperLib::IntRect boundsOf(const Region& region) {
    if (region.empty()) {
        return {};
    }

    const GridPoint first = region.front().front();
    ClipperLib::IntRect bounds{first.X, first.Y, first.X, first.Y};
    for (const Ring& ring : region) {
        for (const GridPoint corner : ring) {
            bounds = {std::min(bounds.left, corner.X), std::min(bounds.top, corner.Y),
                      std::max(bounds.right, corner.X), std::max(bounds.bottom, corner.Y)};
        }
    }
    return bounds;
}

bool overlap(const ClipperLib::IntRect& a, const ClipperLib::IntRect& b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

Region rectangle(GridPoint min, GridPoint max) {
    return {{min, {max.X, min.Y}, max, {min.X, max.Y}}};
}

Region intersection(const Region& a, const Region& b) {
    return combine(ClipperLib::ctIntersection, a, b);
}

Region difference(const Region& a, const Region& b) {
    return combine(ClipperLib::ctDifference, a, b);
}

Region strictlySimple(const Region& region) {
    return combine(ClipperLib::ctUnion, region, {}, ClipperLib::ioStrictlySimple);
}

Region floorOf(const Terrain& terrain, const Box& window) {
    Region solids;
    const auto add = [&](const Polygon& solid) {
        if (solid.empty() || !boundsOf(solid).overlaps(window)) {
            return;
        }

        // Solids come in either winding and may cross themselves, so that two could cancel out.
        Region untangled;
        ClipperLib::SimplifyPolygon(toRing(solid), untangled, ClipperLib::pftEvenOdd);
        solids.insert(solids.end(), untangled.begin(), untangled.end());
    };
    std::ranges::for_each(terrain.solids, add);
    std::ranges::for_each(terrain.lowCover, add);
    return difference(rectangle(toGrid(window.min), toGrid(window.max)), solids);
}

Region shrunkFor(const Region& floor, double radius) {
    Region flattened(floor.size());
    std::ranges::transform(floor, flattened.begin(), withSpikesFlattened);

    // Clipper takes the ring that reaches lowest for an outline, and turns everything inside out if
    // it is a hole, as a spike that stands on the bottom edge can be. So a speck goes lower still.
    const double units = radius * unitsPerTile + roundingMarginUnits;
    const ClipperLib::IntRect bounds = boundsOf(flattened);
    const ClipperLib::cInt below = bounds.bottom + 2 * static_cast<ClipperLib::cInt>(units);
    flattened.push_back(rectangle({bounds.left, below}, {bounds.left + 1, below + 1}).front());

    Region shrunk = offset(flattened, -units);
    std::erase_if(shrunk, [&bounds](const Ring& ring) { return ring.front().Y > bounds.bottom; });
    return shrunk;
}

Region grownFor(const Footprint& obstacle, double radius) {
    // A disc's box has no size, and Clipper needs one to offset.
    const Box core = obstacle.box().grown(1.0 / unitsPerTile);
    return offset(rectangle(toGrid(core.min), toGrid(core.max)),
                  (obstacle.radius + radius) * unitsPerTile + roundingMarginUnits);
}

}  // namespace cinderpath
