/// Where a moving disc meets shapes, with Chipmunk's faults mended. Private to `physics`.
#pragma once

#include <optional>
#include <vector>

#include "physics/chipmunk_space.h"

namespace cinderpath {

/// A sweep looks this much further than it goes, in tiles. One that ended exactly on a wall would
/// miss it, and the next could not tell which side it was on.
constexpr double sweepOverrun = 1e-9;

/// What is this much further off than touching is still handed to Chipmunk to decide, in tiles.
constexpr double nearMiss = 1e-6;

/// Each body of a category that a disc may meet.
template <typename Visitor>
void visitBodiesAlong(const ChipmunkSpace& chipmunk, Vec2 from, Vec2 to, double radius,
                      cpBitmask category, Visitor visitor) {
    const double reach = radius + nearMiss;
    const auto consider = [&](const FiledBody& body) {
        const Vec2 miss = body.at - nearestPointOnSegment(body.at, from, to);
        if (dot(miss, miss) <= (reach + body.radius) * (reach + body.radius) &&
            (body.collider->category & category) != 0) {
            visitor(*body.collider);
        }
    };

    const Box swept = Box::between(from, to).grown(reach);
    if (category == fixedCategory) {
        chipmunk.fixedBodies.visit(swept, consider);
    } else {
        chipmunk.visitBodies(swept, consider);
    }
}

/// Nothing if it misses, or starts in contact but is leaving.
std::optional<Hit> sweepShape(const cpShape* shape, Vec2 from, Vec2 to, double radius);

/// Hits at one moment have an order too, so that none depends on how it was found.
bool isSooner(const Hit& a, const Hit& b);

/// Those of a category, nearest first, but for any that it starts in contact with and is leaving.
std::vector<Hit> sweep(const ChipmunkSpace& chipmunk, Vec2 from, Vec2 to, double radius,
                       cpBitmask category);

}  // namespace cinderpath
