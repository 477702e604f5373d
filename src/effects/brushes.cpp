#include "effects/brushes.h"

#include <algorithm>
#include <array>

#include "art/noise.h"

namespace cinderpath {
namespace {

constexpr int brushSide = 64;
constexpr int variants = 4;

/// A point of a brush, from -1 to 1 each way.
struct Spot {
    float x = 0;
    float y = 0;
    int variant = 0;

    float away() const { return std::sqrt(x * x + y * y); }
    float noise(int cells) const { return roughNoise(x / 2 + 0.5F, y / 2 + 0.5F, cells, variant); }
};

struct Texel {
    float cover = 0;
    float shade = 1;
};

Texel glow(Spot spot) {
    const float near = saturate(1 - spot.away());
    return {near * near * (0.4F + 0.6F * near)};
}

/// A tongue: round below, and drawn out to a bent tip.
Texel flame(Spot spot) {
    const float up = saturate((0.45F - spot.y) / 1.45F);
    const float bend = (static_cast<float>(spot.variant) - 1.5F) * 0.22F * up * up;
    const float across = (spot.x - bend) / (0.62F * (1.02F - up));
    const float along = spot.y > 0.45F ? (spot.y - 0.45F) / 0.55F : up;
    return {smoothStep(1, 0.15F, std::sqrt(across * across + along * along))};
}

Texel spark(Spot spot) {
    return {smoothStep(1, 0.25F, spot.away())};
}

Texel star(Spot spot) {
    const auto ray = [](float along, float across) {
        const float left = saturate(1 - std::abs(along));
        return left * saturate(1 - std::abs(across) / (0.03F + 0.14F * left * left));
    };
    return {saturate(ray(spot.x, spot.y) + ray(spot.y, spot.x) + glow(spot).cover * 0.8F)};
}

Texel smoke(Spot spot) {
    const float billow = spot.noise(3);
    return {smoothStep(1, 0.2F, spot.away()) * smoothStep(0.1F, 0.7F, billow),
            0.7F + 0.3F * billow};
}

Texel drop(Spot spot) {
    return {smoothStep(0.95F, 0.7F, spot.away()), 0.85F - 0.15F * spot.y};
}

Texel chip(Spot spot) {
    const float slant = 0.3F + 0.2F * static_cast<float>(spot.variant);
    const float outside = std::max(std::abs(spot.x) + spot.y * slant * 0.4F,
                                   std::abs(spot.y + spot.x * slant * 0.4F) * 1.7F);
    return {smoothStep(0.85F, 0.7F, outside), spot.y > 0.1F ? 0.6F : 1};
}

Texel ring(Spot spot) {
    return {smoothStep(0.98F, 0.92F, spot.away()) *
            (0.75F * smoothStep(0.8F, 0.92F, spot.away()) +
             0.25F * smoothStep(0.45F, 0.92F, spot.away()))};
}

/// A pool, and drops thrown towards its right.
Texel splat(Spot spot) {
    float field = 0;
    for (int index = 0; index < 26; ++index) {
        const Vec3 jitter = jitterAt(index, spot.variant + 20);
        const float thrown = index < 7 ? 0.3F : 0.8F;
        const float radius = index < 7 ? 0.2F + 0.07F * jitter.z : 0.05F + 0.025F * jitter.z;
        const Vec3 offset{spot.x - jitter.x * thrown + (index < 7 ? 0.15F : 0),
                          spot.y - jitter.y * thrown * (0.65F + 0.3F * jitter.x), 0};
        field += std::exp(-dot(offset, offset) / (radius * radius));
    }
    field *= 0.6F + 0.8F * spot.noise(6);
    return {smoothStep(0.32F, 0.5F, field), 1 - 0.4F * smoothStep(0.5F, 1.8F, field)};
}

Texel scorch(Spot spot) {
    const float turn = std::atan2(spot.y, spot.x) / 6.2832F + 0.5F;
    const float reach = 0.55F + 0.45F * roughNoise(turn, 0, 17, spot.variant);
    return {smoothStep(reach, 0.1F, spot.away()) * (0.65F + 0.35F * spot.noise(8))};
}

Texel softLine(Spot spot) {
    return glow({0, spot.y});
}

Texel hardLine(Spot spot) {
    return {smoothStep(1, 0.45F, std::abs(spot.y))};
}

Texel fill(Spot /*spot*/) {
    return {1};
}

/// In the order of `Brush`.
constexpr std::array shapes{glow, flame, spark,  star,     smoke,    drop, chip,
                            ring, splat, scorch, softLine, hardLine, fill};

}  // namespace

Bitmap paintBrushes() {
    // A pixel short of the cell's edge, so that smoothing picks up no neighbour.
    const auto placeOf = [](int pixel) {
        return (static_cast<float>(pixel % brushSide) + 0.5F - brushSide / 2.0F) /
               (brushSide / 2.0F - 1);
    };

    Bitmap sheet = Bitmap::clear(brushSide * static_cast<int>(shapes.size()), brushSide * variants);
    for (int y = 0; y < sheet.height; ++y) {
        for (int x = 0; x < sheet.width; ++x) {
            const Texel texel = shapes.at(x / brushSide)({placeOf(x), placeOf(y), y / brushSide});
            const float grey = texel.cover * texel.shade;
            sheet.at(x, y) = toColour({grey, grey, grey}, texel.cover);
        }
    }
    return sheet;
}

Box areaOfBrush(Brush brush, int variant) {
    const Vec2 centre =
        Vec2{static_cast<int>(brush) + 0.5, wrapped(variant, variants) + 0.5} * brushSide;
    const double half = brushSide / 2.0 - 0.5;
    return Box::around(centre, {brush >= Brush::SoftLine ? 1 : half, half});
}

}  // namespace cinderpath
