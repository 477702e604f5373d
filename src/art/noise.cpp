#include "art/noise.h"

#include "art/blend.h"

namespace cinderpath {
namespace {

/// The two lattice lines on either side of a coordinate, and the weight of the second.
struct Span {
    int first = 0;
    int second = 0;
    float weight = 0;
};

int roundedDown(float value) {
    const int whole = static_cast<int>(value);
    return whole - static_cast<int>(value < static_cast<float>(whole));
}

inline Span spanOf(float coordinate, int cells) {
    const float place =
        (coordinate - static_cast<float>(roundedDown(coordinate))) * static_cast<float>(cells);
    const int first = std::min(static_cast<int>(place), cells - 1);
    const float share = place - static_cast<float>(first);
    return {first, first + 1 == cells ? 0 : first + 1, share * share * (3 - 2 * share)};
}

}  // namespace

float smoothNoise(float u, float v, int cells, int seed) {
    const Span across = spanOf(u, cells);
    const Span down = spanOf(v, cells);
    const auto alongRow = [&](int row) {
        return blend(chanceAt(across.first, row, seed), chanceAt(across.second, row, seed),
                     across.weight);
    };
    return blend(alongRow(down.first), alongRow(down.second), down.weight);
}

float roughNoise(float u, float v, int cells, int seed) {
    return 0.5F * smoothNoise(u, v, cells, seed) +
           0.3F * smoothNoise(u, v, cells * 2 + 1, seed + 1) +
           0.2F * smoothNoise(u, v, cells * 5, seed + 2);
}

}  // namespace cinderpath
