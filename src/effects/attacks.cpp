#include "effects/attacks.h"

#include <algorithm>

#include "art/bitmap.h"
#include "art/noise.h"
#include "content/look/projection.h"

namespace cinderpath {
namespace {

constexpr Vec3 white{1, 1, 1};

/// A crooked line with a white core.
void paintFork(Strokes& strokes, Vec2 from, Vec2 to, Vec3 colour, float strength, int seed) {
    constexpr double kinksPerTile = 3.5;
    const int kinks = 2 + static_cast<int>(distance(from, to) * kinksPerTile);
    const Vec2 aside = rightOf(directionOf(to - from));
    const Vec3 deep = colour * colour * colour;

    // It covers a little too, or on sunlit grass it would be white rather than its own colour.
    const Paint halo{deep * strength, 0.6F * strength};
    const Paint core = Paint::shining(blend(colour, white, 0.7F), strength);

    Vec2 last = from;
    for (int kink = 1; kink <= kinks; ++kink) {
        const float share = static_cast<float>(kink) / static_cast<float>(kinks);
        const float slack = std::sqrt(4 * share * (1 - share));
        const float wander = (smoothNoise(share, 0, kinks / 4 + 1, seed) - 0.5F) * 0.5F +
                             (chanceAt(kink, seed) - 0.5F) * 0.26F;
        const Vec2 next = lerp(from, to, share) + aside * (wander * slack);

        strokes.spot(Brush::Glow, next, 0.75 * strength, halo * 0.4F);
        strokes.line(Brush::SoftLine, last, next, 0.55 * strength, halo, halo);
        strokes.line(Brush::HardLine, last, next, 0.03 + 0.09 * strength, core, core);
        last = next;
    }
}

}  // namespace

const EffectStyle* effectOf(const EffectStyles& styles, const Catalog& catalog, ModeId id,
                            std::string_view beat) {
    const Weapon& weapon = catalog[id.weapon];
    const auto own = styles.weapons.find(weapon.id);
    if (own != styles.weapons.end() && id.mode < own->second.size() &&
        own->second[id.mode].contains(beat)) {
        return styles.choose(own->second[id.mode], beat);
    }

    const DamageType type = weapon.modes.at(id.mode).damageType;
    const auto usual = styles.damageTypes.find(damageTypeNames.at(static_cast<std::size_t>(type)));
    return usual == styles.damageTypes.end() ? styles.find(beat)
                                             : styles.choose(usual->second, beat, beat);
}

void paintSwing(Strokes& strokes, const Arc& sweep, Vec3 colour, float age) {
    constexpr int pieces = 14;
    const float share = age / swingSeconds;
    const float head = 0.45F + 0.55F * smoothStep(-0.3F, 0.3F, share);
    const float tail = 0.8F * share * share;

    // It slants down as it goes from the right hand to the left.
    const auto pointAt = [&](float along, double depth) {
        const float round = blend(tail, head, along);
        return raised(sweep.pointAt(1 - round, sweep.radius * (1 - depth)),
                      attackHeight + 0.25 - 0.5 * round);
    };
    const auto depthAt = [](float along) { return 0.5 * along * std::sqrt(1 - along * along); };
    const auto paintAt = [&](float along) {
        return Paint::shining(colour, std::sqrt(along) * (1 - share * share));
    };

    for (int piece = 0; piece < pieces; ++piece) {
        const float from = static_cast<float>(piece) / pieces;
        const float to = static_cast<float>(piece + 1) / pieces;
        strokes.add({Brush::Fill,
                     0,
                     {pointAt(from, 0), pointAt(to, 0), pointAt(to, 2 * depthAt(to)),
                      pointAt(from, 2 * depthAt(from))},
                     {paintAt(from) * 0.75F, paintAt(to) * 0.75F, {}, {}}});
        strokes.line(Brush::HardLine, pointAt(from, 0), pointAt(to, 0), 0.04 + 0.3 * depthAt(to),
                     paintAt(from), paintAt(to));
    }
}

void paintBolt(Strokes& strokes, Vec2 from, Vec2 to, Vec3 colour, float age, int seed) {
    constexpr float shapesPerSecond = 20;
    const int shape = seed * 16 + static_cast<int>(age * shapesPerSecond);
    const float strength = smoothStep(1.05F, 0.55F, age / boltSeconds);
    paintFork(strokes, from, to, colour, strength, shape);

    for (int branch = 1; branch <= 2; ++branch) {
        const Vec3 jitter = jitterAt(branch, shape);
        const Vec2 root = lerp(from, to, 0.5 + 0.3 * jitter.x);
        const Vec2 way = rotated(to - root, std::copysign(0.5, jitter.y) + 0.2 * jitter.z);
        paintFork(strokes, root, root + way * 0.4, colour, strength * 0.5F, shape + 99 * branch);
    }
    strokes.spot(Brush::Star, from, 0.5, Paint::shining(blend(colour, white, 0.5F), strength));
}

void paintRay(Strokes& strokes, Vec2 from, Vec2 to, Vec3 colour, float age) {
    const float strength = smoothStep(1.05F, 0.2F, age / boltSeconds);
    const Paint halo{colour * colour * strength, 0.5F * strength};
    const Paint core = Paint::shining(blend(colour, white, 0.7F), strength);
    strokes.line(Brush::SoftLine, from, to, 0.7 * strength, halo, halo);
    strokes.line(Brush::HardLine, from, to, 0.02 + 0.11 * strength, core, core);
}

void paintWake(EffectLayers& layers, const FireMode& mode, const ShotPlace& place) {
    // The shadow shows where it is over the ground, which is what decides a hit.
    const double radius = std::max(mode.radius, 0.06) * (1.3 + 0.15 * place.height);
    const double stretch = mode.model.empty() || mode.isLob() ? 0 : 0.3;
    layers.ground.dab(Brush::Spark, place.at - place.direction * (stretch / 2),
                      place.direction * (radius + stretch), radius,
                      Paint::covering({}, mode.isLob() ? 0.7F : 0.45F));
    if (mode.isLob()) {
        return;
    }

    constexpr double streakSeconds = 0.09;
    const double pace = mode.acceleration > 0 ? std::min(mode.topSpeed, 30.0) : mode.speed;
    const double length = std::min({place.flown, pace * streakSeconds, 3.0});
    const Vec2 drawn = raised(place.at, place.height);
    const Vec3 colour = toVec3(mode.colour);
    layers.air.line(Brush::SoftLine, drawn - place.direction * length, drawn,
                    std::min(0.18 + mode.radius * 1.5, 0.6), {}, {colour * 0.6F, 0.25F});
}

void paintGlowingShot(EffectLayers& layers, const FireMode& mode, const ShotPlace& place,
                      double seconds) {
    const Vec3 colour = toVec3(mode.colour);
    const Vec2 drawn = raised(place.at, place.height);
    const double radius = std::max(mode.radius, 0.06);
    layers.air.spot(Brush::Glow, drawn, radius * 5, {colour * colour * 0.8F, 0.3F});
    layers.air.spot(Brush::Spark, drawn, radius * 1.6, {colour, 0.6F});
    layers.air.spot(Brush::Spark, drawn, radius, Paint::shining(blend(colour, white, 0.6F)));

    constexpr double shapesPerSecond = 14;
    for (int fork = 0; mode.damageType == DamageType::Shock && fork < 3; ++fork) {
        const int shape = static_cast<int>(seconds * shapesPerSecond) * 3 + fork;
        const Vec2 way = rotated({radius * 3, 0}, 2.1 * fork + 2 * chanceAt(shape));
        paintFork(layers.air, drawn, drawn + way, colour, 0.45F, shape);
    }
}

void paintFuseLight(Strokes& strokes, const FireMode& mode, const ShotPlace& place,
                    double secondsLeft) {
    const bool isLit = std::fmod(7 * std::sqrt(std::max(0.0, secondsLeft)), 1.0) < 0.5;
    if (isLit) {
        const Vec3 colour = toVec3(mode.colour);
        const Vec2 drawn = raised(place.at, std::max(place.height, 0.15));
        strokes.spot(Brush::Glow, drawn, 0.75, Paint::shining(colour * colour));
        strokes.spot(Brush::Star, drawn, 0.45, Paint::shining(blend(colour, white, 0.6F)));
    }
}

}  // namespace cinderpath
