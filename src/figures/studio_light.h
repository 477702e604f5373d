/// The light that is baked into every sprite: a warm key, a cool rim, and a horizon for metal.
/// It is all in the header because it runs for every pixel.
#pragma once

#include <array>

#include "art/blend.h"
#include "art/noise.h"
#include "content/look/model.h"

namespace cinderpath {

/// Dirt and wear, from 0 to 1. It is looked up by rest position, so it sticks to a moving limb.
class Grime {
public:
    Grime() {
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const float u = static_cast<float>(x) / side;
                const float v = static_cast<float>(y) / side;
                const float noise = 0.6F * roughNoise(u, v, 9, 3) + 0.4F * smoothNoise(u, v, 48, 8);
                table_.at(y * side + x) = smoothStep(0.25F, 0.75F, noise);
            }
        }
    }

    float at(Vec3 point) const {
        constexpr float cellsPerUnit = 64;
        constexpr float keepPositive = 1024;
        const auto cell = [](float value) {
            return static_cast<int>((value + keepPositive) * cellsPerUnit) & (side - 1);
        };
        return table_[cell(point.z + point.y * 0.7F) * side + cell(point.x + point.y * 0.6F)];
    }

private:
    static constexpr int side = 128;
    std::array<float, std::size_t{side} * side> table_{};
};

/// The normal is as the viewer has it: x right, y down, z towards the eye.
inline Vec3 inStudioLight(const Material& material, Vec3 normal, float shade, float grime) {
    if (material.glow > 0) {
        return material.colour * material.glow;
    }

    constexpr Vec3 toKey{-0.52F, -0.62F, 0.59F};
    constexpr Vec3 toGlint{-0.36F, -0.42F, 0.83F};
    constexpr Vec3 keyColour{1.2F, 1.14F, 1};
    constexpr Vec3 fillColour{0.48F, 0.5F, 0.58F};
    constexpr Vec3 rimColour{0.42F, 0.52F, 0.66F};

    const float wear = smoothStep(0.4F, 1, grime) * material.wear;
    const Vec3 own = blend(material.colour, material.stain, wear);
    Vec3 lit = own * (fillColour + keyColour * std::max(0.0F, dot(normal, toKey)));

    if (material.metal > 0) {
        float glint = std::max(0.0F, dot(normal, toGlint));
        for (int doubling = 0; doubling < 4; ++doubling) {
            glint *= glint;
        }
        const float sky =
            smoothStep(0.1F, -0.35F, normal.y + normal.x * 0.5F + (grime - 0.5F) * 0.25F);
        const Vec3 mirrored = own * (0.5F + sky + glint * 1.3F) + Vec3{0.3F, 0.3F, 0.3F} * glint;
        lit = blend(lit, mirrored, material.metal * (1 - wear));
    }

    const float rim = (1 - normal.z) * (1 - normal.z) * saturate(normal.x - normal.y * 0.6F);
    return (lit + rimColour * rim) * shade;
}

}  // namespace cinderpath
