#include "physics/shape_sweep.h"

#include <algorithm>
#include <tuple>

#include "core/disc_sweep.h"

namespace cinderpath {
namespace {

/// Chipmunk tries a segment's ends only if the line misses its side. So it is late, or blind, for a
/// disc that comes in past an end and would leave through that side.
void tryEnds(const cpShape* segment, Vec2 from, Vec2 to, double radius, std::optional<Hit>& first) {
    // An end that is sooner by less than this share is the same contact, rounded another way.
    constexpr double rounding = 1e-12;

    for (const cpVect corner : {cpSegmentShapeGetA(segment), cpSegmentShapeGetB(segment)}) {
        const Vec2 offset = from - fromChipmunk(corner);
        const std::optional<double> share = shareBeforeDisc(offset, to - from, radius);
        if (share && (!first || *share < first->fraction - rounding)) {
            first = {.fraction = *share, .normal = directionOf(offset + (to - from) * *share)};
        }
    }
}

/// Whether both ends of a piece are further than `reach` to one side of the line.
bool isAside(const WallPiece& wall, Vec2 from, Vec2 way, double reach) {
    const double start = cross(way, wall.start - from);
    const double end = cross(way, wall.end - from);
    return std::min(start, end) > reach || std::max(start, end) < -reach;
}

}  // namespace

std::optional<Hit> sweepShape(const cpShape* shape, Vec2 from, Vec2 to, double radius) {
    to += directionOf(to - from) * sweepOverrun;

    std::optional<Hit> hit;
    if (cpSegmentQueryInfo info{};
        cpShapeSegmentQuery(shape, toChipmunk(from), toChipmunk(to), radius, &info) != cpFalse) {
        hit = {.fraction = info.alpha, .normal = fromChipmunk(info.normal)};
    }
    if (radius > 0 && (cpShapeGetFilter(shape).categories & bodyCategory) == 0) {
        tryEnds(shape, from, to, radius, hit);
    }

    // What starts in contact may leave, or go along the surface.
    constexpr double rounding = 1e-9;
    if (!hit ||
        (hit->fraction == 0 && dot(hit->normal, to - from) > -rounding * distance(from, to))) {
        return std::nullopt;
    }

    // The reported point is wrong for a sweep that starts in contact; the fraction never is.
    const Collider* owner = colliderOf(shape);
    hit->at = lerp(from, to, hit->fraction);
    hit->entity = owner == nullptr ? Entity{} : owner->entity;
    return hit;
}

bool isSooner(const Hit& a, const Hit& b) {
    return std::tuple(a.fraction, a.entity, a.normal.x, a.normal.y) <
           std::tuple(b.fraction, b.entity, b.normal.x, b.normal.y);
}

std::vector<Hit> sweep(const ChipmunkSpace& chipmunk, Vec2 from, Vec2 to, double radius,
                       cpBitmask category) {
    std::vector<Hit> hits;
    const auto tryShape = [&](const cpShape* shape) {
        if (const std::optional<Hit> hit = sweepShape(shape, from, to, radius)) {
            hits.push_back(*hit);
        }
    };

    if ((category & (bodyCategory | fixedCategory)) != 0) {
        visitBodiesAlong(chipmunk, from, to, radius, category,
                         [&](const Collider& body) { tryShape(body.shapes.front().get()); });
    } else {
        const Vec2 way = directionOf(to - from);
        chipmunk.wallGrid.visit(from, to, radius + nearMiss, category, [&](const WallPiece& wall) {
            if (!isAside(wall, from, way, radius + nearMiss)) {
                tryShape(wall.shape);
            }
        });
    }

    std::ranges::sort(hits, isSooner);
    return hits;
}

}  // namespace cinderpath
