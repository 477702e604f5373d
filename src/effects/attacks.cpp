#include "effects/attacks.h"

#include "art/bitmap.h"
#include "art/noise.h"
#include "content/projection.h"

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

void paintArrow(Strokes& strokes, Vec2 tip, Vec2 way, Vec3 colour, double flown) {
    constexpr Vec3 wood{0.78F, 0.62F, 0.4F};
    const Vec2 tail = tip - way * 0.7;
    const Paint outline = Paint::covering({}, 0.6F);
    const Paint feathers = Paint::covering(colour);

    strokes.line(Brush::SoftLine, tip - way * std::min(flown, 2.4), tip, 0.3, {},
                 Paint::shining(colour, 0.7F));
    strokes.line(Brush::HardLine, tail, tip, 0.11, outline, outline);
    strokes.line(Brush::HardLine, tail, tip, 0.06, Paint::covering(wood), Paint::covering(wood));
    for (const double side : {-1, 1}) {
        const Vec2 aside = rightOf(way) * (0.08 * side);
        strokes.line(Brush::HardLine, tail + aside, tail + way * 0.2, 0.07, feathers, feathers);
        strokes.line(Brush::HardLine, tip - way * 0.16 + aside * 0.8, tip, 0.055,
                     Paint::covering(white), Paint::covering(white));
    }
}

}  // namespace

bool isOrb(const FireMode& mode) {
    constexpr double thickestArrow = 0.12;
    return mode.blastRadius > 0 || mode.radius > thickestArrow;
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

void paintShot(EffectLayers& layers, const FireMode& mode, Vec2 at, Vec2 direction, double flown) {
    const Vec3 colour = toVec3(mode.colour);
    const Vec2 drawn = raised(at, attackHeight);
    if (!isOrb(mode)) {
        // The shadow shows where it is over the ground, which is what decides a hit.
        layers.ground.dab(Brush::Spark, at - direction * 0.3, direction * 0.45, 0.06,
                          Paint::covering({}, 0.5F));
        paintArrow(layers.air, drawn, direction, colour, flown);
        return;
    }

    const double radius = std::max(mode.radius, 0.15);
    layers.ground.spot(Brush::Glow, at, radius * 4, Paint::shining(colour, 0.4F));
    layers.air.spot(Brush::Glow, drawn, radius * 6, Paint::shining(colour * colour, 0.8F));
    layers.air.spot(Brush::Spark, drawn, radius * 1.7, Paint::shining(colour));
    layers.air.spot(Brush::Spark, drawn, radius, Paint::shining(blend(colour, white, 0.6F)));
}

}  // namespace cinderpath
