#include "effects/lasting_blasts.h"

#include <algorithm>

#include "art/bitmap.h"
#include "art/blend.h"
#include "art/noise.h"
#include "combat/might_in_combat.h"
#include "combat/skills.h"
#include "content/look/projection.h"
#include "effects/attacks.h"
#include "effects/auras.h"

namespace cinderpath {
namespace {

/// In tiles.
constexpr double rainHeight = 7;
constexpr double shaftLength = 0.75;

constexpr double shaftsPerSquareTile = 5;
constexpr int mostShafts = 80;

void paintWhirl(Strokes& strokes, const RayFan& reach, Vec3 colour, double turn) {
    constexpr int blades = 3;
    for (int blade = 0; blade < blades; ++blade) {
        const Vec2 way = rotated({0, 1}, wholeTurn * blade / blades - turn);
        const double radius = reach.area().radius * (1 - 0.14 * blade);
        paintSwing(strokes, {reach.area().centre, std::min(radius, reach.reachToward(way)), way, 2},
                   colour, 0.3F * swingSeconds);
    }
}

void paintClouds(Strokes& strokes, const RayFan& reach, Vec3 colour, double seconds) {
    constexpr int clouds = 22;
    for (int cloud = 0; cloud < clouds; ++cloud) {
        const Vec3 jitter = jitterAt(cloud, 17);
        const Vec2 way = rotated({1, 0}, wholeTurn * cloud / clouds + seconds * 0.9);
        const double away = reach.area().radius * (0.9 + 0.06 * jitter.x);
        if (away > reach.reachToward(way)) {
            continue;
        }

        const Vec2 at = reach.area().centre + way * away;
        const auto flicker = static_cast<float>(0.5 + 0.5 * std::sin(seconds * 9 + cloud * 2.4));
        strokes.dab(Brush::Smoke, at, rightOf(way) * 1.2, 0.65,
                    Paint::covering(colour * colour * 0.3F, 0.7F), cloud);
        strokes.spot(Brush::Glow, at, 0.8, Paint::shining(colour, 0.55F * flicker * flicker));
    }
}

/// Each shaft falls for a part of its life, and stands in the ground for the rest.
void paintRain(EffectLayers& layers, const RayFan& reach, Vec3 colour, double seconds) {
    constexpr double life = 0.7;
    constexpr float falling = 0.4F;
    const double radius = reach.area().radius;
    const int shafts =
        std::min(mostShafts, static_cast<int>(radius * radius * shaftsPerSquareTile));
    for (int shaft = 0; shaft < shafts; ++shaft) {
        const double lives = seconds / life + 1.0 * shaft / shafts;
        const auto round = static_cast<int>(lives);
        const auto share = static_cast<float>(lives - round);
        const Vec2 way = rotated({1, 0}, wholeTurn * chanceAt(shaft, round));
        const double away = radius * std::sqrt(chanceAt(shaft, round, 1));
        if (away > reach.reachToward(way)) {
            continue;
        }

        const Vec2 ground = reach.area().centre + way * away;
        const Vec2 up = raised({-0.15 - 0.1 * chanceAt(shaft, round, 2), 0}, 1);
        const Vec2 head = ground + up * (rainHeight * saturate(1 - share / falling));
        const Vec2 tail = head + up * shaftLength;
        const float shown = smoothStep(0, 0.15F, share) * smoothStep(1, 0.8F, share);
        const Paint wood = Paint::covering(colour * 0.9F, shown);
        Strokes& strokes = share < falling ? layers.air : layers.ground;
        strokes.line(Brush::HardLine, head, tail, 0.06, wood, wood);
        strokes.dab(Brush::Spark, tail, up * 0.17, 0.07, Paint::covering({1, 1, 1}, shown));
        if (share < falling) {
            strokes.line(Brush::SoftLine, tail, tail + up * 1.6, 0.22, wood * 0.6F, {});
        }
    }
}

}  // namespace

void paintLastingBlasts(EffectLayers& layers, const Scene& scene, double seconds) {
    const State& state = scene.simulation.state();
    for (const PendingBlast& blast : state.combat.blasts) {
        const FireMode& mode = fireModeOf(scene.simulation.catalog(), blast.mode);
        const bool follows = mode.rings.followAttacker && state.world.isPresent(blast.instigator);
        const bool isPhysical = mode.damageType == DamageType::Physical;
        const bool rains = isPhysical && !mode.model.empty();
        if (!mode.rings.arePulses || blast.ringsDone == 0 || (!follows && !rains) ||
            !isNearView(blast.at, scene)) {
            continue;
        }

        const RayFan reach = RayFan::ofBlast(
            follows ? scene.positionOf(blast.instigator) : blast.at,
            blastRadiusOf(mode, statsOfPawn(blast.instigator, state.world)), state.space);
        const Vec3 colour = toVec3(mode.colour);
        if (!follows) {
            paintRain(layers, reach, colour, seconds);
        } else if (isPhysical) {
            paintWhirl(layers.air, reach, colour, seconds * 2 * wholeTurn);
        } else {
            paintClouds(layers.ground, reach, colour, seconds);
        }
    }
}

}  // namespace cinderpath
