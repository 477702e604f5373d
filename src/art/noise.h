/// Chance that depends on its arguments alone, so that art is the same on every run.
#pragma once

#include <cstdint>

#include "core/vec3.h"

namespace cinderpath {

/// From 0 up to 1.
constexpr float chanceAt(int x, int y = 0, int z = 0) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 374'761'393U +
                         static_cast<std::uint32_t>(y) * 668'265'263U +
                         static_cast<std::uint32_t>(z) * 2'246'822'519U + 77U;
    bits = (bits ^ (bits >> 13U)) * 1'274'126'177U;
    bits = (bits ^ (bits >> 15U)) * 2'654'435'761U;
    return static_cast<float>(bits >> 16U) / 65'536.0F;
}

/// Each part from -1 up to 1.
constexpr Vec3 jitterAt(int index, int seed) {
    return Vec3{chanceAt(index, seed, 1), chanceAt(index, seed, 2), chanceAt(index, seed, 3)} * 2 -
           Vec3{1, 1, 1};
}

/// The remainder that is never negative.
constexpr int wrapped(int value, int period) {
    const int remainder = value % period;
    return remainder < 0 ? remainder + period : remainder;
}

/// From 0 to 1, with `cells` bumps each way. It repeats when `u` or `v` grows by 1.
float smoothNoise(float u, float v, int cells, int seed);

/// The same, with finer bumps on top.
float roughNoise(float u, float v, int cells, int seed);

}  // namespace cinderpath
