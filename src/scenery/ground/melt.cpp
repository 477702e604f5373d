#include "scenery/ground/melt.h"

#include <algorithm>

#include "art/blend.h"
#include "art/noise.h"

namespace cinderpath {
namespace {

/// In tiles. Noise repeats after this.
constexpr float meltNoisePeriod = 64;

/// More fit from north to south, since the melt is seen on a slant.
constexpr float raftsAcrossTile = 1.25F;
constexpr float raftsDownTile = 1.75F;

struct RaftPoint {
    /// In rafts, from the line between it and its neighbour.
    float toEdge = 0;

    /// From 0 to 1, and the same all over one raft.
    float luck = 0;
};

RaftPoint raftAt(Vec3 point) {
    const auto ownColumn = static_cast<int>(std::floor(point.x));
    const auto ownRow = static_cast<int>(std::floor(point.y));

    float nearest = meltNoisePeriod;
    float secondNearest = meltNoisePeriod;
    float luck = 0;
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        const int column = ownColumn + neighbour % 3 - 1;
        const int row = ownRow + neighbour / 3 - 1;
        const Vec3 middle{static_cast<float>(column) + 0.1F + 0.8F * chanceAt(column, row, 1),
                          static_cast<float>(row) + 0.1F + 0.8F * chanceAt(column, row, 2), 0};

        const float away = length(point - middle);
        secondNearest = std::min(secondNearest, std::max(away, nearest));
        if (away < nearest) {
            nearest = away;
            luck = chanceAt(column, row, 3);
        }
    }
    return {(secondNearest - nearest) / 2, luck};
}

}  // namespace

Vec3 hueOf(const Glow& glow) {
    const Vec3 colour = glow.colour;
    return colour * (1 / std::max({colour.x, colour.y, colour.z, 1e-6F}));
}

Vec3 colourAtHeat(Vec3 hue, float heat) {
    // The weaker channels come in late, which takes an orange from red to yellow.
    const auto channel = [heat](float share) {
        return saturate(share * heat * blend(heat, 1.0F, share));
    };
    return {channel(hue.x), channel(hue.y), channel(hue.z)};
}

Vec3 colourOfMelt(Vec3 hue, Vec2 point, float chill) {
    const auto x = static_cast<float>(point.x);
    const auto y = static_cast<float>(point.y);
    const float u = x / meltNoisePeriod;
    const float v = y / meltNoisePeriod;
    const float swirl = roughNoise(u, v * 1.5F, 70, 21);
    const float grit = roughNoise(u, v, 330, 24);
    const float current = smoothStep(0.25F, 0.75F, smoothNoise(u, v, 23, 27));

    const RaftPoint raft =
        raftAt({x * raftsAcrossTile + swirl * 0.7F, y * raftsDownTile + grit * 0.16F - swirl, 0});

    // Where the current runs the rafts have melted, so that a pit is never taken for a floor.
    const float gap =
        (0.035F + 0.19F * current + 0.15F * raft.luck * raft.luck) * (1 - 0.8F * chill);
    const float onRaft = raft.toEdge - gap;

    const float streaks = std::abs(std::sin(swirl * 17));
    const float liquid = 0.88F + 0.6F * smoothStep(0.02F, -0.26F, onRaft) + 0.18F * streaks;
    const float crust = 0.12F + 0.2F * grit + 0.36F * smoothStep(0.1F, 0, onRaft);
    const float cover = smoothStep(-0.015F, 0.025F, onRaft);
    return colourAtHeat(hue, blend(liquid - 0.15F * chill, crust, cover)) +
           Vec3{0.06F, 0.06F, 0.07F} * (cover * grit);
}

}  // namespace cinderpath
