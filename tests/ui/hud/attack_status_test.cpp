#include "ui/hud/attack_status.h"

#include <gtest/gtest.h>

#include "support/stage.h"
#include "ui/screens.h"

namespace cinderpath {
namespace {

TEST(ActionBar, BothAttacksWaitForTheLastBlowAndOnlyTheDearOneIsOutOfReach) {
    Stage stage(R"({"name": "hero", "kind": "hero", "at": [5, 7], "mana": 1})");
    const Ticks interval = toTicks(statusOfAttack(0, sceneOf(stage), 0)->mode->interval);
    EXPECT_TRUE(statusOfAttack(0, sceneOf(stage), 0)->isAffordable);
    EXPECT_FALSE(statusOfAttack(1, sceneOf(stage), 0)->isAffordable);

    stage.run(interval / 2, {GiveOrder{stage["hero"], OrderKind::Fire, {}, {9, 7}}});
    EXPECT_NEAR(statusOfAttack(0, sceneOf(stage), interval)->wait, 0.5, 0.1);
    EXPECT_NEAR(statusOfAttack(1, sceneOf(stage), interval)->wait, 0.5, 0.1);

    stage.run(interval);
    EXPECT_EQ(statusOfAttack(0, sceneOf(stage), interval)->wait, 0);
}

}  // namespace
}  // namespace cinderpath
