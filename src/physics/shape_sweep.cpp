#include "physics/shape_sweep.h"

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

}  // namespace

std::optional<Hit> sweepShape(const cpShape* shape, Vec2 from, Vec2 to, double radius) {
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

}  // namespace cinderpath
