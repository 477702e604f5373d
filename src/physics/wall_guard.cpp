#include "physics/wall_guard.h"

#include <algorithm>
#include <span>
#include <vector>

namespace cinderpath {
namespace {

/// A body is left this far into a wall that it presses on, so that Chipmunk sees the contact.
constexpr double skin = 1e-4;

/// In a sharp corner, leaving one wall enters the other, less deeply each time.
constexpr int easingRounds = 8;

/// A piece of wall or edge, and how near a body's centre may come to it.
struct Fence {
    Vec2 start;
    Vec2 end;
    double clearance = 0;
};

/// A body that overlaps an edge goes no deeper, but is not thrown clear: the solver eases it off.
std::vector<Fence> fencesNear(const ChipmunkSpace& chipmunk, const Collider& mover, Vec2 at,
                              double travel) {
    const double radius = mover.spec.radius;

    // Sliding may take the disc anywhere within the length of its move.
    std::vector<Fence> fences;
    chipmunk.wallGrid.visit(
        at, at, travel + 2 * radius, mover.obstacles, [&](const WallPiece& wall) {
            Fence& fence = fences.emplace_back(Fence{wall.start, wall.end, radius - skin});
            if ((wall.category & edgeCategories) != 0) {
                const Vec2 nearest = nearestPointOnSegment(at, fence.start, fence.end);
                fence.clearance = std::min(fence.clearance, distance(at, nearest));
            }
        });
    return fences;
}

/// The shortest move that takes a disc out of the wall that it is deepest in.
Vec2 deepestOverlap(std::span<const Fence> fences, Vec2 at) {
    Vec2 wayOut;
    double deepest = 0;
    for (const Fence& fence : fences) {
        const Vec2 nearest = nearestPointOnSegment(at, fence.start, fence.end);
        const double depth = fence.clearance - distance(nearest, at);
        if (depth > deepest) {
            deepest = depth;
            wayOut = directionOf(at - nearest) * depth;
        }
    }
    return wayOut;
}

Vec2 easedOut(std::span<const Fence> fences, Vec2 at) {
    for (int round = 0; round < easingRounds; ++round) {
        const Vec2 wayOut = deepestOverlap(fences, at);
        if (wayOut == Vec2{}) {
            break;
        }
        at += wayOut;
    }
    return at;
}

}  // namespace

Vec2 slideAlongWalls(const ChipmunkSpace& chipmunk, const Collider& mover, Vec2 from, Vec2 to) {
    const double travel = distance(from, to);
    const std::vector<Fence> fences = fencesNear(chipmunk, mover, from, travel);
    if (fences.empty()) {
        return to;
    }

    // In strides of half a radius, the centre can never get behind a wall. It could get behind an
    // edge that the body overlaps.
    const int strides = static_cast<int>(travel / (mover.spec.radius / 2)) + 1;
    Vec2 at = from;
    for (int stride = 0; stride < strides; ++stride) {
        const Vec2 next = easedOut(fences, at + (to - from) / strides);
        const double depth = length(deepestOverlap(fences, next));
        const bool isWedged = depth > skin && depth > length(deepestOverlap(fences, at));
        if (isWedged || (travel > 0 && chipmunk.isEdgeBetween(at, next, mover.obstacles))) {
            break;
        }
        at = next;
    }
    return at;
}

}  // namespace cinderpath
