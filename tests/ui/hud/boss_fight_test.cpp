#include "ui/hud/boss_fight.h"

#include <gtest/gtest.h>

#include "ui/journeyer.h"

namespace cinderpath {
namespace {

TEST(BossBar, IsForABossThatFightsAndNoOtherMonster) {
    Journeyer asleep(R"(, {"name": "boss", "kind": "precentor", "at": [20, 3], "asleep": true},
                       {"name": "ghoul", "kind": "ghoul", "at": [7, 7], "facing": [-1, 0]})");
    asleep.run(ticksPerSecond / 2);
    EXPECT_EQ(bossFoughtIn(asleep.scene()), Entity{});

    Journeyer awake(R"(, {"name": "boss", "kind": "precentor", "at": [8, 7], "facing": [-1, 0]})");
    awake.order(OrderKind::Attack, "boss", 2 * ticksPerSecond);
    EXPECT_EQ(bossFoughtIn(awake.scene()), awake["boss"]);
}

}  // namespace
}  // namespace cinderpath
