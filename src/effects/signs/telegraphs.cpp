#include "effects/signs/telegraphs.h"

#include <algorithm>
#include <vector>

#include "art/blend.h"
#include "effects/signs/ray_fan.h"
#include "effects/signs/sign_paint.h"
#include "ui/input/picking.h"

namespace cinderpath {
namespace {

constexpr Vec3 imminent{1, 0.72F, 0.3F};

/// Dark, so that a warning shows on a red carpet too.
constexpr Paint underlay{{0.16F, 0.01F, 0}, 0.5F};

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
    const Paint edge = signPaint(dangerColour, strengthAt(share));
    fan.fill(strokes, area.radius, underlay * 0.4F * strengthAt(share),
             underlay * strengthAt(share));
    fan.outline(strokes, Brush::HardLine, signLineWidth, edge);
    if (area.sweep < wholeTurn) {
        for (const int ray : {0, fan.pieces()}) {
            strokes.line(Brush::HardLine, area.centre, fan.endOf(ray), signLineWidth, {}, edge);
        }
    }

    fan.fill(strokes, area.radius * share, edge * 0.1F, edge * 0.5F);
    fan.paintFront(strokes, Brush::HardLine, area.radius * share, signLineWidth,
                   signPaint(imminent, strengthAt(share)));
}

/// Arrowheads along the shot's path, which light up from the shooter outwards.
void paintLane(Strokes& strokes, Vec2 from, Vec2 to, double radius, float share) {
    constexpr double spacing = 0.5;
    const Vec2 way = directionOf(to - from);
    const double reach = distance(from, to);
    const Paint edge = signPaint(dangerColour, strengthAt(share));
    const Paint lit = signPaint(imminent, strengthAt(share));
    strokes.line(Brush::HardLine, from, to, std::max(0.6, 2.6 * radius),
                 underlay * strengthAt(share), underlay * 0.6F * strengthAt(share));

    for (int mark = 1; mark * spacing < reach; ++mark) {
        const Vec2 tip = from + way * (mark * spacing);
        const auto along = static_cast<float>(mark * spacing / reach);
        const Paint paint = along < share ? lit : edge;
        for (const double side : {-1, 1}) {
            strokes.line(Brush::HardLine, tip - way * 0.2 + rightOf(way) * (0.19 * side), tip,
                         signLineWidth * 1.6, paint, paint);
        }
    }
}

void paintOutline(Strokes& strokes, const RayFan& fan, float strength) {
    fan.outline(strokes, Brush::SoftLine, 0.3, underlay * strength);
    fan.outline(strokes, Brush::HardLine, signLineWidth, signPaint(dangerColour, strength));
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

/// An enemy's pool, for as long as it has pulses to come.
void paintPool(Strokes& strokes, const Scene& scene, const PendingBlast& blast) {
    const FireMode& mode = fireModeOf(scene.simulation.catalog(), blast.mode);
    const Pawn* hero = scene.world().pawns.find(scene.hero());
    if (mode.rings.arePulses && hero != nullptr && blast.team != hero->team) {
        paintOutline(strokes, reachFrom(blast.at, mode, scene), 0.8F);
    }
}

/// An attack that is being wound up, as one frame shows it.
struct AimedAttack {
    Footprint attacker;
    Vec2 aim;
    Vec2 way;

    /// Of the wind-up, from 0 to 1.
    float share = 0;
};

void paintThreatOfBlow(Strokes& strokes, const Scene& scene, const FireMode& mode,
                       const AimedAttack& threat) {
    const auto& [attacker, aim, way, share] = threat;

    // A charge falls where what is left of its run will end.
    const double run = std::min(mode.flourish.lunge * (1 - share),
                                std::max(0.0, distance(attacker.at, aim) - attacker.radius));
    Vec2 at = attacker.at;
    if (run > 0) {
        at = stoppedByWalls(at, at + way * run, mode, scene);
        paintLane(strokes, attacker.at, at, attacker.radius, share);
    }

    if (mode.blastRadius > 0) {
        paintArea(strokes, reachFrom(at, mode, scene), share);
    } else if (isHeavy(mode)) {
        const double grace = scene.simulation.catalog().rules.graceDistance;
        const Arc wedge{at, attacker.radius + mode.range + grace, way, mode.arc};
        paintArea(strokes, {wedge, scene.simulation.state().space, false}, share);
    }
}

void paintThreatOfShot(Strokes& strokes, const Scene& scene, const FireMode& mode,
                       const AimedAttack& threat) {
    const auto& [attacker, aim, way, share] = threat;

    // A little past its mark, which shows that backing away is no escape.
    const double flight =
        mode.delivery == Delivery::Hitscan ? mode.range : mode.distanceAfter(mode.lifespan);
    const double overshoot = mode.blastRadius > 0 || mode.isLob() ? 0 : 1.5;
    const double reach = std::min(attacker.radius + flight, distance(attacker.at, aim) + overshoot);
    const Vec2 end = stoppedByWalls(attacker.at, attacker.at + way * reach, mode, scene);

    // A lob passes over all that is on its way, and its circle fills only once it is thrown.
    if (mode.isLob()) {
        paintOutline(strokes, reachFrom(end, mode, scene), strengthAt(share));
        return;
    }

    paintLane(strokes, attacker.at + way * attacker.radius, end, mode.radius, share);
    if (mode.blastRadius > 0) {
        paintArea(strokes, reachFrom(end, mode, scene), share);
    }
}

/// From the aim, in radians, for each shot that keeps to a way of its own. Seekers have none.
std::vector<double> anglesOfFan(const FireMode& mode) {
    const Scatter& scatter = mode.scatter;
    if (scatter.pellets == 1 || scatter.fan == 0 || mode.homing.seeks()) {
        return {0};
    }

    const bool isRing = scatter.fan > wholeTurn - 1e-9;
    std::vector<double> angles;
    angles.reserve(scatter.pellets);
    for (int pellet = 0; pellet < scatter.pellets; ++pellet) {
        angles.push_back(isRing ? wholeTurn * pellet / scatter.pellets
                                : scatter.fan * (pellet / (scatter.pellets - 1.0) - 0.5));
    }
    return angles;
}

void paintTelegraph(Strokes& strokes, const Scene& scene, Entity attacker, const Blow& blow) {
    const FireMode& mode = fireModeOf(scene.simulation.catalog(), blow.mode);
    const Footprint body{scene.positionOf(attacker), scene.kindOf(attacker).radius};
    const Vec2 aim =
        scene.world().isPresent(blow.target) ? scene.positionOf(blow.target) : blow.aim;
    const Vec2 way = directionOf(aim - body.at, scene.world().pawns.at(attacker).facing);
    const float share = windupShareOf(blow, mode, scene);
    if (mode.delivery == Delivery::Melee) {
        paintThreatOfBlow(strokes, scene, mode, {body, aim, way, share});
        return;
    }

    // Many lanes at their whole length would hide the floor.
    constexpr std::size_t mostWholeLanes = 5;
    constexpr double shortLane = 2;
    const std::vector<double> angles = anglesOfFan(mode);
    const bool isCrowded = angles.size() > mostWholeLanes && !mode.isLob();
    const Vec2 mark = isCrowded ? body.at + way * (body.radius + shortLane) : aim;
    for (const double angle : angles) {
        paintThreatOfShot(strokes, scene, mode, {body, mark, rotated(way, angle), share});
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
    for (const PendingBlast& blast : scene.simulation.state().combat.blasts) {
        paintPool(strokes, scene, blast);
    }
}

}  // namespace cinderpath
