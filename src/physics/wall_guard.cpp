#include "physics/wall_guard.h"

namespace cinderpath {
namespace {

/// A body is left this far into a wall that it presses on, so that Chipmunk sees the contact.
constexpr double skin = 1e-4;

/// In a sharp corner, leaving one wall enters the other, less deeply each time.
constexpr int easingRounds = 8;

/// The shortest move that takes a disc out of the wall that it is deepest in.
Vec2 deepestOverlap(std::span<cpShape* const> walls, Vec2 at, double radius) {
    Vec2 wayOut;
    double deepest = 0;
    for (const cpShape* wall : walls) {
        const Vec2 nearest = nearestPointOnSegment(at, fromChipmunk(cpSegmentShapeGetA(wall)),
                                                   fromChipmunk(cpSegmentShapeGetB(wall)));
        const double depth = radius - skin - distance(nearest, at);
        if (depth > deepest) {
            deepest = depth;
            wayOut = directionOf(at - nearest) * depth;
        }
    }
    return wayOut;
}

Vec2 easedOut(std::span<cpShape* const> walls, Vec2 at, double radius) {
    for (int round = 0; round < easingRounds; ++round) {
        const Vec2 wayOut = deepestOverlap(walls, at, radius);
        if (wayOut == Vec2{}) {
            break;
        }
        at += wayOut;
    }
    return at;
}

}  // namespace

Vec2 slideAlongWalls(const ChipmunkSpace& chipmunk, Vec2 from, Vec2 to, double radius) {
    // Sliding may take the disc anywhere within the length of its move.
    const double travel = distance(from, to);
    const std::vector<cpShape*> walls =
        chipmunk.shapesIn(Box{from, from}.grown(travel + 2 * radius), wallCategory);
    if (walls.empty()) {
        return to;
    }

    // In strides of half a radius, the centre can never get behind a wall.
    const int strides = static_cast<int>(travel / (radius / 2)) + 1;
    Vec2 at = from;
    for (int stride = 0; stride < strides; ++stride) {
        const Vec2 next = easedOut(walls, at + (to - from) / strides, radius);
        const double depth = length(deepestOverlap(walls, next, radius));
        if (depth > skin && depth > length(deepestOverlap(walls, at, radius))) {
            break;  // wedged
        }
        at = next;
    }
    return at;
}

}  // namespace cinderpath
