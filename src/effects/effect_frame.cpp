#include "effects/effect_frame.h"

#include <algorithm>
#include <array>

#include "art/bitmap.h"
#include "art/noise.h"
#include "content/look/projection.h"
#include "effects/attacks.h"
#include "effects/auras.h"
#include "effects/lasting_blasts.h"
#include "effects/signs/career_signs.h"
#include "effects/signs/figure_signs.h"
#include "effects/signs/telegraphs.h"

namespace cinderpath {
namespace {

/// By quality. Each moving light casts its rays afresh in every frame.
constexpr std::array<std::size_t, 3> mostLamps{2, 5, 9};

constexpr int mostShots = 300;

ShotPlace placeOf(const Projectile& shot, const Scene& scene) {
    const Vec2 at = lerp(shot.previous, shot.at, scene.tickShare);
    return {at, std::lerp(shot.previousHeight, shot.height, scene.tickShare), shot.direction,
            distance(at, shot.runStart)};
}

/// Only a shot that is large or explodes is worth a light's rays.
bool givesLight(const FireMode& mode) {
    constexpr double thickestArrow = 0.12;
    return mode.blastRadius > 0 || mode.radius > thickestArrow;
}

void paintDecal(Strokes& strokes, const Burst& burst, float age, Vec3 light) {
    const DecalStyle decal = burst.style->decal.value_or(DecalStyle{});
    const float fadeSeconds = std::min(5.0F, decal.seconds / 2);
    const Vec3 jitter = jitterAt(burst.seed, 40);

    // It spreads as what made it comes down.
    const double size =
        decal.size * burst.scale * (1 + 0.25F * jitter.z) * smoothStep(-0.1F, 0.35F, age);
    const Vec2 way = rotated(burst.direction, jitter.x * 0.7);
    const double thrown = decal.brush == Brush::Splat ? 0.35 + 0.3 * jitter.y : 0;
    const float opacity = decal.opacity * saturate((decal.seconds - age) / fadeSeconds);
    const Paint paint = Paint::covering(decal.colour.value_or(burst.colour) * light, opacity);
    if (!burst.isOnFront) {
        strokes.dab(decal.brush, burst.at + way * thrown, way * size, size, paint, burst.seed);
        return;
    }

    const double height = burst.height * (0.9 + 0.25 * jitter.y);
    const Vec2 at = raised(burst.at, height);
    strokes.dab(decal.brush, at, rotated({size, 0}, jitter.x * 3), size, paint, burst.seed);
    if (decal.brush == Brush::Splat) {
        const double run = height * (0.4 + 0.25 * jitter.z) * smoothStep(0, 3, age);
        strokes.line(Brush::HardLine, at, at + Vec2{0, run}, size * 0.17, paint * 0.8F,
                     paint * 0.7F);
    }
}

void paintShot(EffectLayers& layers, const Projectile& shot, const EffectFrame& frame) {
    const Scene& scene = frame.scene;
    const Catalog& catalog = scene.simulation.catalog();
    const FireMode& mode = fireModeOf(catalog, shot.mode);
    ShotPlace place = placeOf(shot, scene);
    const auto loop = [&](std::string_view beat) {
        const Burst burst{effectOf(frame.styles, catalog, shot.mode, beat),
                          place.at,
                          static_cast<float>(place.height),
                          -shot.direction,
                          toVec3(mode.colour),
                          1,
                          static_cast<int>(shot.id)};
        if (burst.style != nullptr) {
            paintLoop(layers, burst, frame.seconds, {1, 1, 1});
        }
        return burst.style != nullptr;
    };

    place.flown = shot.lodging ? 0 : place.flown;
    paintWake(layers, mode, place);
    if (!loop("shot") && mode.model.empty()) {
        paintGlowingShot(layers, mode, place, frame.seconds);
    }
    if (shot.lodging) {
        loop("fuse");
        paintFuseLight(layers.air, mode, place,
                       toSeconds(shot.lodging->detonatesAt - scene.world().now));
    }
}

void paintShots(EffectLayers& layers, const EffectFrame& frame) {
    int painted = 0;
    for (const Projectile& shot : frame.scene.simulation.state().combat.projectiles) {
        if (isNearView(shot.at, frame.scene) && ++painted <= mostShots) {
            paintShot(layers, shot, frame);
        }
    }
}

}  // namespace

std::vector<Lamp> EffectFrame::lamps(Quality quality) const {
    std::vector<Lamp> lamps;
    for (const auto& [burst, born] : aftermath.bursts()) {
        if (std::optional<Glow> glow = burst.style->glow) {
            const float left =
                1 - saturate(aftermath.ageOf(born, scene.tickShare) / burst.style->seconds);
            glow->colour = glow->colour * burst.colour * (left * left * left);
            lamps.push_back({burst.at, *glow});
        }
    }

    for (const Burst& aura : aurasOf(*this)) {
        if (aura.style->glow) {
            lamps.push_back({aura.at, *aura.style->glow});
        }
    }

    for (const Aftermath::Bolt& bolt : aftermath.bolts()) {
        const float left = 1 - aftermath.ageOf(bolt.born, scene.tickShare) / boltSeconds;
        const Vec3 deep = bolt.colour * bolt.colour;
        if (bolt.shooter) {
            lamps.push_back({lerp(bolt.from, bolt.to, 0.4), {deep * deep * 4.5F * left, 6}});
        }
    }

    for (const Projectile& shot : scene.simulation.state().combat.projectiles) {
        if (const FireMode& mode = fireModeOf(scene.simulation.catalog(), shot.mode);
            givesLight(mode)) {
            lamps.push_back(
                {placeOf(shot, scene).at,
                 {toVec3(mode.colour) * static_cast<float>(std::min(3.5, 0.3 + mode.radius * 9)),
                  5}});
        }
    }

    const Vec2 heroAt = scene.positionOf(scene.hero());
    std::ranges::stable_sort(lamps, {},
                             [heroAt](const Lamp& lamp) { return distance(lamp.at, heroAt); });
    lamps.resize(std::min(lamps.size(), mostLamps.at(static_cast<std::size_t>(quality))));
    return lamps;
}

EffectLayers EffectFrame::paint(const std::function<Vec3(Vec2)>& lightAt,
                                const std::function<std::optional<Vec2>(Entity)>& muzzleOf) const {
    const auto ageOf = [this](Ticks born) { return aftermath.ageOf(born, scene.tickShare); };

    // Flying blood is read at a glance, so like a figure it never sinks into the dark.
    const auto liftedAt = [&](Vec2 point) { return blend(lightAt(point), Vec3{1, 1, 1}, 0.4F); };

    EffectLayers layers;
    for (const auto& [burst, born] : aftermath.decals()) {
        if (isNearView(burst.at, scene)) {
            // Paint is bright, and tells the player where shots went.
            const bool isPaint = !burst.style->decal.value_or(DecalStyle{}).colour;
            paintDecal(layers.marks, burst, ageOf(born),
                       isPaint ? liftedAt(burst.at) : lightAt(burst.at));
        }
    }
    paintEliteStars(layers.ground, scene, styles, seconds);

    // A horde would hide a warning that lay on the floor.
    paintTelegraphs(scene.simulation.state().horde ? layers.air : layers.ground, scene);
    paintLootBeams(layers.air, scene, styles, seconds);
    paintLastingBlasts(layers, scene, seconds);

    for (const Burst& aura : aurasOf(*this)) {
        paintLoop(layers, aura, seconds, liftedAt(aura.at));
    }
    for (auto [burst, born] : aftermath.bursts()) {
        if (const std::optional<Vec2> muzzle = muzzleOf(burst.shooter)) {
            burst.at = raised(*muzzle, -burst.height);
        }
        if (const FigureShape* shape = scene.shapeOf(burst.wearer)) {
            burst.at = scene.positionOf(burst.wearer) - Vec2{0, shape->height};
        }
        if (isNearView(burst.at, scene)) {
            paintBurst(layers, burst, ageOf(born), liftedAt(burst.at));
        }
    }

    for (const Aftermath::Swing& swing : aftermath.swings()) {
        paintSwing(layers.air, swing.sweep, swing.colour, ageOf(swing.born));
    }
    for (const Aftermath::Bolt& bolt : aftermath.bolts()) {
        const Vec2 from = muzzleOf(bolt.shooter).value_or(raised(bolt.from, attackHeight));
        const Vec2 to = raised(bolt.to, attackHeight);
        if (bolt.isJagged) {
            paintBolt(layers.air, from, to, bolt.colour, ageOf(bolt.born), bolt.seed % 10'000);
        } else {
            paintRay(layers.air, from, to, bolt.colour, ageOf(bolt.born));
        }
    }

    paintShots(layers, *this);
    paintShields(layers.air, scene, seconds);
    paintStunStars(layers.air, scene, seconds);
    paintSeekerBrackets(layers.air, scene, seconds);
    return layers;
}

}  // namespace cinderpath
