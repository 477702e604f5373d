#include "effects/particles.h"

#include <gtest/gtest.h>

#include "effects/duel.h"

namespace cinderpath {
namespace {

TEST(Particles, WhatFallsStaysWhereItLandsUntilItDies) {
    const EffectStyles styles = effectsFrom(R"({"effects": {"stone": {"particles": [
        {"brush": "glow", "life": 3, "size": 0.1, "speed": 2, "fan": 0, "gravity": 8}]}}})");
    const auto paintedAt = [&](float age) {
        EffectLayers layers;
        paintBurst(layers, {styles.find("stone"), {5, 5}, 1, {1, 0}}, age, {1, 1, 1});
        return age > 0.5F ? layers.marks : layers.air;
    };

    // It falls one tile in half a second.
    EXPECT_LT(distance(boxAround(paintedAt(0)).centre(), {5, 4.2}), 1e-5);
    EXPECT_LT(distance(boxAround(paintedAt(0.5F)).centre(), {6, 5}), 1e-5);
    EXPECT_LT(distance(boxAround(paintedAt(2)).centre(), {6, 5}), 1e-5);
    EXPECT_TRUE(paintedAt(3).all().empty());
}

}  // namespace
}  // namespace cinderpath
