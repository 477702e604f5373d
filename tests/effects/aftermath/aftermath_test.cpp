/// What blows, shots and blasts leave behind.

#include "effects/aftermath/aftermath.h"

#include <algorithm>
#include <array>

#include <gmock/gmock.h>

#include "effects/duel.h"

namespace cinderpath {
namespace {

TEST(Aftermath, AWoundBleedsAwayFromTheBlowAndLeavesAMark) {
    Duel duel(R"("at": [6, 7], "weapon": "sword")");
    duel.attack("other", "hero");
    duel.waitFor("wound");

    ASSERT_EQ(duel.aftermath.decals().size(), 1);
    EXPECT_NEAR(duel.aftermath.decals()[0].burst.direction.x, -1, 1e-6);
    EXPECT_EQ(duel.aftermath.swings().size(), 1);
}

TEST(Aftermath, AKindMayHaveAWoundOfItsOwn) {
    Duel duel(R"("at": [6, 7])");
    duel.attack("hero", "other");
    duel.waitFor("straw");

    EXPECT_TRUE(duel.shows("straw"));
    EXPECT_FALSE(duel.shows("wound"));
}

TEST(Aftermath, ABlastLightsTheRoomAndShakesTheCameraAndThenAllIsStill) {
    Duel duel(R"("at": [10, 7], "health": 1)", "fire_bomb");
    const auto lamps = [&duel] {
        return EffectFrame{shippedEffects(), duel.aftermath, duel.scene()}.lamps(Quality::High);
    };
    duel.attack("hero", "other", 0);
    duel.waitFor("fire_blast");

    ASSERT_EQ(lamps().size(), 1);
    EXPECT_NEAR(lamps()[0].at.x, 9.5, 0.3);
    EXPECT_GT(length(duel.aftermath.shake(0)) + length(duel.aftermath.shake(0.5)), 0.1);

    duel.wait(3 * ticksPerSecond);
    EXPECT_TRUE(lamps().empty());
    EXPECT_TRUE(duel.aftermath.bursts().empty());
    EXPECT_EQ(length(duel.aftermath.shake(0)), 0);
}

TEST(Aftermath, AShotEndsDifferentlyOnABodyOnAWallAndInTheAir) {
    const auto endsOf = [](Vec2 aim) {
        Duel duel(R"("at": [8, 7])", "bow", northWall);
        duel.fireAt(aim);
        while (duel.stage.simulation.bus().messages<Detonated>().empty() &&
               duel.scene().world().now < 200) {
            duel.wait(1);
        }
        return std::array{duel.shows("hit_body"), duel.shows("hit_wall"),
                          duel.shows("hit_nothing")};
    };

    EXPECT_THAT(endsOf({8, 7}), testing::ElementsAre(true, false, false));
    EXPECT_THAT(endsOf({5, 3}), testing::ElementsAre(false, true, false));
    EXPECT_THAT(endsOf({20, 11}), testing::ElementsAre(false, false, true));
}

TEST(Aftermath, PaintStaysOnTheFrontOfAWall) {
    Duel duel(R"("at": [20, 7])", "paint_gun", northWall);
    duel.fireAt({5, 3});
    duel.waitFor("paint_splat");

    ASSERT_EQ(duel.aftermath.decals().size(), 1);
    EXPECT_TRUE(duel.aftermath.decals()[0].burst.isOnFront);
    EXPECT_NEAR(duel.aftermath.decals()[0].burst.at.y, 4, 1e-3);
}

TEST(Aftermath, OnlyTheFirstRunOfABouncingBeamStartsAtTheMuzzle) {
    Stage stage(R"({"name": "hero", "kind": "dummy", "at": [5, 7], "weapon":
        {"delivery": "hitscan", "damage": 1, "range": 8, "bounces": 1}})",
                northWall);
    Aftermath aftermath(shippedEffects(), nullptr);
    stage.run(1, {GiveOrder{stage["hero"], OrderKind::Fire, {}, {8, 4}}});
    aftermath.observe(stage.simulation);

    ASSERT_EQ(aftermath.bolts().size(), 2);
    EXPECT_EQ(aftermath.bolts()[0].shooter, stage["hero"]);
    EXPECT_FALSE(aftermath.bolts()[1].shooter);
    EXPECT_EQ(aftermath.bolts()[1].from, aftermath.bolts()[0].to);
}

TEST(Aftermath, APropSplintersAndNeverBleeds) {
    Duel duel(R"("at": [6, 7])", "sword", "", "crate");
    duel.attack("hero", "other");
    duel.waitFor("prop_death");

    EXPECT_TRUE(duel.shows("prop_death"));
    EXPECT_TRUE(duel.aftermath.decals().empty());
}

TEST(Aftermath, FiftyKegsStayWithinTheParticleLimit) {
    std::string entities = R"({"name": "hero", "kind": "hero", "at": [2, 7], "weapon": "bow"})";
    for (int keg = 0; keg < 50; ++keg) {
        entities += R"(, {"kind": "powder_keg", "name": "k)" + std::to_string(keg) +
                    R"(", "at": [)" + std::to_string(8 + keg / 5) + ", " +
                    std::to_string(5 + keg % 5) + "]}";
    }
    Stage stage(entities);
    Aftermath aftermath(shippedEffects(), nullptr);
    stage.run(1, {GiveOrder{stage["hero"], OrderKind::Fire, {}, {8, 7}}});

    std::size_t blasts = 0;
    int most = 0;
    for (int tick = 0; tick < 180; ++tick) {
        stage.run(1);
        aftermath.observe(stage.simulation);
        blasts += stage.simulation.bus().messages<Blasted>().size();

        int particles = 0;
        for (const Aftermath::TimedBurst& timed : aftermath.bursts()) {
            for (const Emitter& emitter : timed.burst.style->particles) {
                particles += emitter.count;
            }
        }
        most = std::max(most, particles);
    }
    EXPECT_EQ(blasts, 50);
    EXPECT_THAT(most, testing::AllOf(testing::Gt(100), testing::Le(Aftermath::mostParticles)));
}

}  // namespace
}  // namespace cinderpath
