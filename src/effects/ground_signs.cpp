#include "effects/ground_signs.h"

#include "art/blend.h"
#include "effects/ray_fan.h"
#include "ui/picking.h"

namespace cinderpath {
namespace {

constexpr Vec3 danger{1, 0.22F, 0.1F};
constexpr Vec3 imminent{1, 0.72F, 0.3F};
constexpr Vec3 gold{1, 0.8F, 0.4F};

/// Dark, so that a warning shows on a red carpet too.
constexpr Paint underlay{{0.16F, 0.01F, 0}, 0.5F};

/// In tiles.
constexpr double lineWidth = 0.07;
constexpr double ringMargin = 0.24;

/// It both covers and shines, so it shows on sunlit grass as well as in the dark.
Paint signPaint(Vec3 colour, float strength) {
    return {colour * strength, strength * 0.7F};
}

/// From 0 to 1.
float windupShareOf(const Blow& blow, const FireMode& mode, const Scene& scene) {
    const double left = static_cast<double>(blow.releaseAt - scene.world().now) - scene.tickShare;
    return saturate(static_cast<float>(1 - left / std::max(1.0, static_cast<double>(mode.windup))));
}

float strengthAt(float share) {
    return smoothStep(0, 0.15F, share) * (0.7F + 0.3F * share);
}

void paintArea(Strokes& strokes, const RayFan& fan, float share) {
    const Arc& area = fan.area();
    const Paint edge = signPaint(danger, strengthAt(share));
    fan.fill(strokes, area.radius, underlay * 0.4F * strengthAt(share),
             underlay * strengthAt(share));
    fan.outline(strokes, Brush::HardLine, lineWidth, edge);
    if (area.sweep < wholeTurn) {
        for (const int ray : {0, fan.pieces()}) {
            strokes.line(Brush::HardLine, area.centre, fan.endOf(ray), lineWidth, {}, edge);
        }
    }

    fan.fill(strokes, area.radius * share, edge * 0.1F, edge * 0.5F);
    fan.paintFront(strokes, Brush::HardLine, area.radius * share, lineWidth,
                   signPaint(imminent, strengthAt(share)));
}

/// Arrowheads along the shot's path, which light up from the shooter outwards.
void paintLane(Strokes& strokes, Vec2 from, Vec2 to, float share) {
    constexpr double spacing = 0.5;
    const Vec2 way = directionOf(to - from);
    const double reach = distance(from, to);
    const Paint edge = signPaint(danger, strengthAt(share));
    const Paint lit = signPaint(imminent, strengthAt(share));
    strokes.line(Brush::HardLine, from, to, 0.6, underlay * strengthAt(share),
                 underlay * 0.6F * strengthAt(share));

    for (int mark = 1; mark * spacing < reach; ++mark) {
        const Vec2 tip = from + way * (mark * spacing);
        const auto along = static_cast<float>(mark * spacing / reach);
        const Paint paint = along < share ? lit : edge;
        for (const double side : {-1, 1}) {
            strokes.line(Brush::HardLine, tip - way * 0.2 + rightOf(way) * (0.19 * side), tip,
                         lineWidth * 1.6, paint, paint);
        }
    }
}

void paintOutline(Strokes& strokes, const RayFan& fan, float strength) {
    fan.outline(strokes, Brush::SoftLine, 0.3, underlay * strength);
    fan.outline(strokes, Brush::HardLine, lineWidth, signPaint(danger, strength));
}

/// What the mode would reach if it ended there. A shot with no blast still gets a mark.
RayFan reachFrom(Vec2 at, const FireMode& mode, const Scene& scene) {
    return RayFan::ofBlast(at, std::max(mode.blastRadius, mode.radius + 0.3),
                           scene.simulation.state().space);
}

Vec2 stoppedByWalls(Vec2 from, Vec2 to, const FireMode& mode, const Scene& scene) {
    const Space& space = scene.simulation.state().space;
    const std::optional<Hit> wall =
        mode.isLob() ? space.sweepTallWalls(from, to, 0) : space.sweepWalls(from, to, 0);

    // Clear of the wall, so that the rays of a blast begin on this side of it.
    return wall ? wall->at + wall->normal * 0.01 : to;
}

/// Where an enemy's lob will land, and what a shot on its fuse will reach. The hero's own can hurt
/// the hero, so it gets an outline.
void paintDanger(Strokes& strokes, const Scene& scene, const Projectile& shot) {
    const FireMode& mode = fireModeOf(scene.simulation.catalog(), shot.mode);
    const Pawn* hero = scene.world().pawns.find(scene.hero());
    const bool isHostile = hero != nullptr && hero->team != shot.team;
    const auto paint = [&](Vec2 at, double left, double whole) {
        const RayFan area = reachFrom(at, mode, scene);
        if (isHostile) {
            paintArea(strokes, area,
                      blend(1.0F, 0.15F, saturate(static_cast<float>(left / whole))));
        } else {
            paintOutline(strokes, area, 0.4F);
        }
    };

    if (shot.lodging && mode.blastRadius > 0 && (isHostile || shot.shooter == scene.hero())) {
        paint(shot.at, toSeconds(shot.lodging->detonatesAt - scene.world().now),
              toSeconds(mode.fuse));
    } else if (!shot.lodging && mode.isLob() && isHostile) {
        const double whole = std::max(secondsPerTick, shot.age + shot.secondsLeft);
        const double ahead = mode.distanceAfter(whole) - mode.distanceAfter(shot.age);
        paint(stoppedByWalls(shot.at, shot.at + shot.direction * ahead, mode, scene),
              shot.secondsLeft, whole);
    }
}

void paintTelegraph(Strokes& strokes, const Scene& scene, Entity attacker, const Blow& blow) {
    const Catalog& catalog = scene.simulation.catalog();
    const FireMode& mode = fireModeOf(catalog, blow.mode);
    const float share = windupShareOf(blow, mode, scene);
    const double radius = scene.kindOf(attacker).radius;
    const Vec2 at = scene.positionOf(attacker);
    const Vec2 aim =
        scene.world().isPresent(blow.target) ? scene.positionOf(blow.target) : blow.aim;
    const Vec2 way = directionOf(aim - at, scene.world().pawns.at(attacker).facing);

    if (mode.delivery == Delivery::Melee) {
        if (mode.blastRadius > 0) {
            paintArea(strokes, reachFrom(at, mode, scene), share);
        } else if (isHeavy(mode)) {
            const Arc wedge{at, radius + mode.range + catalog.rules.graceDistance, way, mode.arc};
            paintArea(strokes, {wedge, scene.simulation.state().space, false}, share);
        }
        return;
    }

    // A little past its mark, which shows that backing away is no escape.
    const double flight =
        mode.delivery == Delivery::Hitscan ? mode.range : mode.distanceAfter(mode.lifespan);
    const double overshoot = mode.blastRadius > 0 || mode.isLob() ? 0 : 1.5;
    Vec2 end = at + way * std::min(radius + flight, distance(at, aim) + overshoot);
    end = stoppedByWalls(at, end, mode, scene);

    // A lob passes over all that is on its way, and its circle fills only once it is thrown.
    if (mode.isLob()) {
        paintOutline(strokes, reachFrom(end, mode, scene), strengthAt(share));
        return;
    }

    paintLane(strokes, at + way * radius, end, share);
    if (mode.blastRadius > 0) {
        paintArea(strokes, reachFrom(end, mode, scene), share);
    }
}

void paintRing(Strokes& strokes, const Footprint& disc, bool isHostile, double seconds) {
    const Paint paint = signPaint(isHostile ? danger : gold, 0.95F);
    const Arc ring{disc.at, disc.radius, rotated({0, 1}, seconds), wholeTurn};
    strokes.arc(Brush::SoftLine, ring, 0.34, Paint::covering({}, 0.5F));
    strokes.arc(Brush::HardLine, ring, lineWidth, paint);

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
                             lineWidth * 1.2, paint * 0.8F, paint);
            }
            toEnd += spacing;
        }
        passed += span;
    }
}

}  // namespace

bool isHeavy(const FireMode& mode) {
    constexpr Ticks slowWindup = ticksPerSecond / 2;
    return mode.windup >= slowWindup || mode.momentum > 0;
}

void paintTelegraphs(Strokes& strokes, const Scene& scene) {
    for (const auto& [entity, attacker] : scene.simulation.state().combat.attackers) {
        if (attacker.blow && scene.world().isPresent(entity) && isEnemy(entity, scene)) {
            paintTelegraph(strokes, scene, entity, *attacker.blow);
        }
    }
    for (const Projectile& shot : scene.simulation.state().combat.projectiles) {
        paintDanger(strokes, scene, shot);
    }
}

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
            paintTrail(strokes, {route.back(), ring.at}, danger, seconds);
        }
        paintRing(strokes, ring, strikes, seconds);

        for (const Vec2 arm : {Vec2{ring.radius, ring.radius}, Vec2{ring.radius, -ring.radius}}) {
            if (const Paint paint = signPaint(danger, 1); !leg.reaches) {
                strokes.line(Brush::HardLine, ring.at - arm, ring.at + arm, lineWidth * 1.5, paint,
                             paint);
            }
        }
    }
}

}  // namespace cinderpath
