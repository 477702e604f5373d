#include "effects/signs/ground_signs.h"

#include <algorithm>

#include "art/blend.h"
#include "effects/signs/sign_paint.h"
#include "ui/input/picking.h"

namespace cinderpath {
namespace {

constexpr Vec3 gold{1, 0.8F, 0.4F};

/// In tiles.
constexpr double ringMargin = 0.24;

void paintRing(Strokes& strokes, const Footprint& disc, bool isHostile, double seconds) {
    const Paint paint = signPaint(isHostile ? dangerColour : gold, 0.95F);
    const Arc ring{disc.at, disc.radius, rotated({0, 1}, seconds), wholeTurn};
    strokes.arc(Brush::SoftLine, ring, 0.34, Paint::covering({}, 0.5F));
    strokes.arc(Brush::HardLine, ring, signLineWidth, paint);

    constexpr int spikes = 4;
    for (int spike = 0; isHostile && spike < spikes; ++spike) {
        const double share = 1.0 * spike / spikes;
        const Vec2 tip = ring.pointAt(share, ring.radius + 0.22);
        strokes.add({Brush::Fill,
                     0,
                     {tip, tip, ring.pointAt(share + 0.03, ring.radius),
                      ring.pointAt(share - 0.03, ring.radius)},
                     {paint, paint, paint, paint}});
    }
}

/// The marks are counted from the route's end, so that they keep their places as its start moves.
void paintTrail(Strokes& strokes, const Route& route, Vec3 colour, double seconds) {
    constexpr double spacing = 0.42;
    constexpr double drift = 0.7;
    constexpr double fade = 0.45;
    const double whole = lengthAlong(route);

    double toEnd = spacing - std::fmod(seconds * drift, spacing);
    double passed = 0;
    for (std::size_t corner = route.size() - 1; corner > 0; --corner) {
        const Vec2 way = directionOf(route[corner] - route[corner - 1]);
        const double span = distance(route[corner - 1], route[corner]);
        strokes.line(Brush::SoftLine, route[corner - 1], route[corner], 0.3,
                     Paint::covering({}, 0.3F), Paint::covering({}, 0.3F));

        while (toEnd < passed + span) {
            const Vec2 tip = route[corner] - way * (toEnd - passed);
            const float strength =
                saturate(static_cast<float>(std::min(toEnd, whole - toEnd) / fade));
            const Paint paint = signPaint(colour, strength);
            strokes.spot(Brush::Glow, tip - way * 0.05, 0.3, Paint::covering({}, 0.6F * strength));
            for (const double side : {-1, 1}) {
                strokes.line(Brush::HardLine, tip - way * 0.12 + rightOf(way) * (0.09 * side), tip,
                             signLineWidth * 1.2, paint * 0.8F, paint);
            }
            toEnd += spacing;
        }
        passed += span;
    }
}

}  // namespace

void paintHoverRing(Strokes& strokes, const Scene& scene, Entity hovered, double seconds) {
    if (!scene.world().isPresent(hovered) || scene.kindOf(hovered).isDoor()) {
        return;
    }

    paintRing(strokes, {scene.positionOf(hovered), scene.kindOf(hovered).radius + ringMargin},
              isAttackable(hovered, scene), seconds);
}

Footprint ringOf(const QueuedLeg& leg, const Scene& scene) {
    if (!scene.world().isPresent(leg.target)) {
        return {leg.goal, ringMargin};
    }
    return {scene.positionOf(leg.target), scene.kindOf(leg.target).radius + ringMargin};
}

void paintQueuedRoute(Strokes& strokes, const Scene& scene, const std::vector<QueuedLeg>& legs,
                      double seconds) {
    for (const QueuedLeg& leg : legs) {
        Route route = leg.route;
        if (&leg == legs.data()) {
            route.front() = scene.positionOf(scene.hero());
        }
        paintTrail(strokes, route, gold, seconds);

        const Footprint ring = ringOf(leg, scene);
        const bool strikes = leg.kind == OrderKind::Attack || leg.kind == OrderKind::Fire;
        if (strikes && leg.reaches) {
            paintTrail(strokes, {route.back(), ring.at}, dangerColour, seconds);
        }
        paintRing(strokes, ring, strikes, seconds);

        for (const Vec2 arm : {Vec2{ring.radius, ring.radius}, Vec2{ring.radius, -ring.radius}}) {
            if (const Paint paint = signPaint(dangerColour, 1); !leg.reaches) {
                strokes.line(Brush::HardLine, ring.at - arm, ring.at + arm, signLineWidth * 1.5,
                             paint, paint);
            }
        }
    }
}

}  // namespace cinderpath
