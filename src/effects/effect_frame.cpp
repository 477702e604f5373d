#include "effects/effect_frame.h"

#include <algorithm>
#include <array>

#include "art/bitmap.h"
#include "art/noise.h"
#include "content/projection.h"
#include "effects/attacks.h"
#include "effects/ground_signs.h"

namespace cinderpath {
namespace {

/// What starts this far off the screen may still reach onto it, in tiles.
constexpr double screenMargin = 4;

/// By quality. Each moving light casts its rays afresh in every frame.
constexpr std::array<std::size_t, 3> mostLamps{2, 5, 9};

/// A floor full of loot would otherwise be painted over many times. Those with a light come first.
constexpr std::size_t mostAuras = 16;

bool isNearView(Vec2 point, const Scene& scene) {
    return scene.camera.visibleWorld().grown(screenMargin).contains(point);
}

Vec2 placeOf(const Projectile& shot, const Scene& scene) {
    return lerp(shot.previous, shot.at, scene.tickShare);
}

/// The loops on things in view. An item with none of its own glints.
std::vector<Burst> aurasOf(const EffectFrame& frame) {
    std::vector<Burst> auras;
    const World& world = frame.scene.world();
    for (const auto& [entity, footprint] : world.footprints) {
        if (!isNearView(footprint.at, frame.scene) || !world.isPresent(entity)) {
            continue;
        }

        const Kind& kind = frame.scene.kindOf(entity);
        if (const EffectStyle* style =
                frame.styles.choose(frame.styles.auras, kind.id, kind.item ? "loot" : "")) {
            auras.push_back({.style = style,
                             .at = frame.scene.positionOf(entity),
                             .height = 0.25F,
                             .seed = static_cast<int>(entity.index)});
        }
    }

    const Vec2 heroAt = frame.scene.positionOf(frame.scene.hero());
    std::ranges::stable_sort(auras, {}, [heroAt](const Burst& aura) {
        return std::pair(!aura.style->glow, distance(aura.at, heroAt));
    });
    auras.resize(std::min(auras.size(), mostAuras));
    return auras;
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
    strokes.dab(decal.brush, burst.at + way * thrown, way * size, size,
                Paint::covering(decal.colour * light, opacity), burst.seed);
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
        lamps.push_back({lerp(bolt.from, bolt.to, 0.4), {deep * deep * 4.5F * left, 6}});
    }

    for (const Projectile& shot : scene.simulation.state().combat.projectiles) {
        if (const FireMode& mode = fireModeOf(scene.simulation.catalog(), shot.mode); isOrb(mode)) {
            lamps.push_back({placeOf(shot, scene), {toVec3(mode.colour) * 3.5F, 5}});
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
            paintDecal(layers.ground, burst, ageOf(born), lightAt(burst.at));
        }
    }
    paintTelegraphs(layers.ground, scene);

    for (const Burst& aura : aurasOf(*this)) {
        paintLoop(layers, aura, seconds, liftedAt(aura.at));
    }
    for (const auto& [burst, born] : aftermath.bursts()) {
        if (isNearView(burst.at, scene)) {
            paintBurst(layers, burst, ageOf(born), liftedAt(burst.at));
        }
    }

    for (const Aftermath::Swing& swing : aftermath.swings()) {
        paintSwing(layers.air, swing.sweep, swing.colour, ageOf(swing.born));
    }
    for (const Aftermath::Bolt& bolt : aftermath.bolts()) {
        paintBolt(layers.air, muzzleOf(bolt.shooter).value_or(raised(bolt.from, attackHeight)),
                  raised(bolt.to, attackHeight), bolt.colour, ageOf(bolt.born),
                  static_cast<int>(bolt.born % 10'000));
    }
    for (const Projectile& shot : scene.simulation.state().combat.projectiles) {
        const Vec2 at = placeOf(shot, scene);
        paintShot(layers, fireModeOf(scene.simulation.catalog(), shot.mode), at, shot.direction,
                  distance(at, shot.runStart));
    }
    return layers;
}

void paintMotes(Strokes& strokes, const Motes& motes, const Box& view, double seconds,
                const std::function<Vec3(Vec2)>& lightAt) {
    if (motes.count <= 0) {
        return;
    }

    // Each keeps to a square of the world, so that they stay behind as the hero walks on.
    const double spacing = 10 / std::sqrt(motes.count);
    const auto squareOf = [spacing](double place) {
        return static_cast<int>(std::floor(place / spacing));
    };
    for (int row = squareOf(view.min.y) - 1; row <= squareOf(view.max.y) + 1; ++row) {
        for (int column = squareOf(view.min.x) - 1; column <= squareOf(view.max.x) + 1; ++column) {
            const Vec3 jitter = jitterAt(column * 977 + row, 3);
            const double time = seconds * (0.2 + 0.08 * jitter.z) + jitter.x * 40;
            const Vec2 drift{std::sin(time) + 0.3 * std::sin(time * 3.1), std::cos(time * 0.77)};
            const Vec2 at =
                Vec2{column + 0.5 + jitter.x / 2, row + 0.5 + jitter.y / 2} * spacing + drift * 0.8;

            const auto twinkle = static_cast<float>(0.55 + 0.45 * std::sin(time * 5));
            const float lit = std::min(1.0F, length(lightAt(at)) * 0.75F);
            strokes.spot(Brush::Glow, at, motes.size * 1.4,
                         Paint::shining(motes.colour, twinkle * lit));
        }
    }
}

}  // namespace cinderpath
