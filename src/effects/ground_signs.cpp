#include "effects/ground_signs.h"

#include <numbers>

#include "art/blend.h"
#include "ui/picking.h"

namespace cinderpath {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr Vec3 danger{1, 0.22F, 0.1F};
constexpr Vec3 imminent{1, 0.72F, 0.3F};
constexpr Vec3 gold{1, 0.8F, 0.4F};

/// Dark, so that a warning shows on a red carpet too.
constexpr Paint underlay{{0.16F, 0.01F, 0}, 0.5F};

/// In tiles.
constexpr double lineWidth = 0.07;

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

void paintArea(Strokes& strokes, const Arc& area, float share) {
    const Paint edge = signPaint(danger, strengthAt(share));
    strokes.sector(area, underlay * 0.4F * strengthAt(share), underlay * strengthAt(share));
    strokes.arc(Brush::HardLine, area, lineWidth, edge);
    if (area.sweep < fullTurn) {
        for (const double end : {0, 1}) {
            strokes.line(Brush::HardLine, area.centre, area.pointAt(end, area.radius), lineWidth,
                         {}, edge);
        }
    }

    Arc filled = area;
    filled.radius *= share;
    strokes.sector(filled, edge * 0.1F, edge * 0.5F);
    strokes.arc(Brush::HardLine, filled, lineWidth, signPaint(imminent, strengthAt(share)));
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
        if (isHeavy(mode)) {
            paintArea(strokes,
                      {at, radius + mode.range + catalog.rules.graceDistance, way, mode.arc},
                      share);
        }
        return;
    }

    // A little past its mark, which shows that backing away is no escape.
    const double flight =
        mode.delivery == Delivery::Hitscan ? mode.range : mode.speed * mode.lifespan;
    const double overshoot = mode.blastRadius > 0 ? 0 : 1.5;
    Vec2 end = at + way * std::min(radius + flight, distance(at, aim) + overshoot);
    if (const std::optional<Hit> wall = scene.simulation.state().space.sweepWalls(at, end, 0)) {
        end = wall->at;
    }

    paintLane(strokes, at + way * radius, end, share);
    if (mode.blastRadius > 0) {
        paintArea(strokes, {end, mode.blastRadius, way, fullTurn}, share);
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
}

void paintHoverRing(Strokes& strokes, const Scene& scene, Entity hovered, double seconds) {
    if (!scene.world().isPresent(hovered) || scene.kindOf(hovered).isDoor()) {
        return;
    }

    const bool isHostile = isEnemy(hovered, scene);
    const Paint paint = signPaint(isHostile ? danger : gold, 0.95F);
    const Arc ring{scene.positionOf(hovered), scene.kindOf(hovered).radius + 0.24,
                   rotated({0, 1}, seconds), fullTurn};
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

}  // namespace cinderpath
