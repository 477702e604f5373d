#include "ui/hud/hero_gauges.h"

#include <gtest/gtest.h>

#include "support/stage.h"
#include "ui/placements.h"
#include "ui/screens.h"

namespace cinderpath {
namespace {

TEST(BreathGauge, ShowsInWaterAndOnLandUntilItIsFull) {
    Stage stage(heroAtWest);
    EXPECT_FALSE(breathShareOf(sceneOf(stage)));

    layGround(stage, &Terrain::water, 1, 3.5);
    stage.run(1);
    EXPECT_EQ(breathShareOf(sceneOf(stage)), 1);

    stage.run(240, {SetStance{stage["hero"], Stance::Crouch}});
    EXPECT_NEAR(breathShareOf(sceneOf(stage)).value(), 0.5, 0.01);
    EXPECT_EQ(gaitOf(sceneOf(stage)), "Diving");
    EXPECT_FALSE(moveSlotsOf(sceneOf(stage))[0].isUsable);

    stage.run(45, {GiveOrder{stage["hero"], OrderKind::MoveTo, {}, {6, 7}}});
    EXPECT_EQ(gaitOf(sceneOf(stage)), "Crouching");
    EXPECT_TRUE(breathShareOf(sceneOf(stage)));
    stage.run(600);
    EXPECT_FALSE(breathShareOf(sceneOf(stage)));
}

}  // namespace
}  // namespace cinderpath
