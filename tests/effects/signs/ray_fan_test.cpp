/// Blasts and their warnings stop at walls, as their harm does.
#include "effects/signs/ray_fan.h"

#include <gmock/gmock.h>

#include "effects/duel.h"

namespace cinderpath {
namespace {

/// Across the whole room, with its east face at x = 4.
constexpr std::string_view screen = "[[3.5, 1], [4, 1], [4, 13], [3.5, 13]]";

TEST(RayFan, EachRayEndsAtTheFirstWallOrAtItsRadius) {
    const Duel duel(R"("at": [20, 7])", "sword", screen);
    const Space& space = duel.stage.simulation.state().space;
    const RayFan fan = RayFan::ofBlast({5, 7}, 3, space);

    EXPECT_NEAR(fan.reachToward({-1, 0}), 1, 1e-3);
    EXPECT_GT(fan.reachToward({1, 0}), 3);
    for (int ray = 0; ray <= fan.pieces(); ++ray) {
        const Vec2 end = fan.endOf(ray);
        EXPECT_NEAR(std::min(end.x - 4, 3 - distance(end, {5, 7})), 0, 1e-3) << ray;
    }
    EXPECT_TRUE(fan.meetsWall());
    EXPECT_FALSE(RayFan::ofBlast({10, 7}, 3, space).meetsWall());
}

TEST(RayFan, AConeKeepsToItsSweep) {
    const Duel duel(R"("at": [20, 7])", "sword", screen);
    const RayFan cone({{6, 7}, 5, {-1, 0}, std::numbers::pi / 2},
                      duel.stage.simulation.state().space, false);

    EXPECT_LT(distance(cone.endOf(0), {4, 9}), 1e-3);
    EXPECT_LT(distance(cone.endOf(cone.pieces()), {4, 5}), 1e-3);
}

TEST(Telegraphs, ABlastsCircleStopsAtAWall) {
    Duel duel(R"("at": [6, 7], "weapon": "maul")", "sword", screen);
    duel.attack("other", "hero", 1);
    duel.wait(10);

    EXPECT_NEAR(boxAround(duel.telegraphs()).min.x, 4, 0.1);
    EXPECT_NEAR(boxAround(duel.telegraphs()).max.x, 9.2, 0.1);
}

TEST(Aftermath, ABlastsRingAndDebrisStopAtAWall) {
    Duel duel(R"("at": [20, 7])", "maul", screen);
    duel.fireAt({8, 7}, 1);
    duel.waitFor("quake");

    EffectLayers layers;
    for (const Aftermath::TimedBurst& timed : duel.aftermath.bursts()) {
        if (timed.burst.style == shippedEffects().find("quake")) {
            paintBurst(layers, timed.burst, 0.28F, {1, 1, 1});
        }
    }
    EXPECT_GT(boxAround(layers.ground).max.x, 8);
    EXPECT_GT(boxAround(layers.ground).min.x, 3.99);
    EXPECT_GT(boxAround(layers.air).min.x, 2.9) << "a puff is up to a tile across";
}

}  // namespace
}  // namespace cinderpath
