#include "physics/shape_sweep.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "core/disc_sweep.h"

namespace cinderpath {
namespace {

/// A sweep looks this much further than it goes, in tiles. One that ended exactly on a wall would
/// miss it, and the next could not tell which side it was on.
constexpr double sweepOverrun = 1e-9;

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

/// Nothing if it misses, or starts in contact but is leaving.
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

}  // namespace

/// Chipmunk's own swept query ignores the radius when it picks candidates, so a box picks them.
std::vector<Hit> sweep(const ChipmunkSpace& chipmunk, Vec2 from, Vec2 to, double radius,
                       cpBitmask category) {
    const Vec2 end = to + directionOf(to - from) * sweepOverrun;
    const Box swept = boundsOf(std::array{from, end}).grown(radius);

    std::vector<Hit> hits;
    for (const cpShape* shape : chipmunk.shapesIn(swept, category)) {
        if (const std::optional<Hit> hit = sweepShape(shape, from, end, radius)) {
            hits.push_back(*hit);
        }
    }

    std::ranges::sort(hits, {}, [](const Hit& hit) {
        return std::tuple(hit.fraction, hit.entity, hit.normal.x, hit.normal.y);
    });
    return hits;
}

}  // namespace cinderpath
