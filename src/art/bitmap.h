/// Pixels made by the game, before they become a texture.
#pragma once

#include <cstdint>
#include <vector>

#include "art/blend.h"
#include "content/look/colour.h"
#include "core/vec3.h"

namespace cinderpath {

struct Bitmap {
    int width = 0;
    int height = 0;

    /// Row by row. The colours are not multiplied by their alpha, unless its maker says so.
    std::vector<Colour> pixels;

    /// For a sprite, where the ground under the model's origin is, in pixels from the top left.
    int originX = 0;
    int originY = 0;

    static Bitmap clear(int width, int height) {
        const auto count = static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
        return {width, height, std::vector<Colour>(count, Colour{0, 0, 0, 0})};
    }

    Colour& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    const Colour& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

constexpr Colour toColour(Vec3 colour, float opacity = 1) {
    const auto channel = [](float value) {
        return static_cast<std::uint8_t>(saturate(value) * 255.9F);
    };
    return {channel(colour.x), channel(colour.y), channel(colour.z), channel(opacity)};
}

constexpr Vec3 toVec3(Colour colour) {
    return Vec3{static_cast<float>(colour.red), static_cast<float>(colour.green),
                static_cast<float>(colour.blue)} *
           (1 / 255.0F);
}

}  // namespace cinderpath
