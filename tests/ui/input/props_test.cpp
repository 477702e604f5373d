/// How crates, targets and switches take a click or a pad's aim.

#include <gtest/gtest.h>

#include "ui/gunner.h"
#include "ui/hud/cursor.h"
#include "ui/input/pad_targets.h"
#include "ui/placements.h"
#include "ui/text/order_labels.h"

namespace cinderpath {
namespace {

TEST(Props, AreAttackedByAClickUnlessLootOrAnEnemyIsThere) {
    Gunner gunner("bow", R"(, {"name": "crate", "kind": "crate", "at": [9, 7]},
                              {"name": "potion", "kind": "health_potion", "at": [9, 7.5]},
                              {"name": "foe", "kind": "dummy", "at": [9.8, 7]})");
    const auto targetAt = [&](Vec2 point) {
        gunner.pointAt(point);
        return gunner.input.orderFor(Control::Primary, gunner.scene()).value().target;
    };
    EXPECT_EQ(targetAt({9, 7.35}), gunner.stage["potion"]);
    EXPECT_EQ(targetAt({9.4, 7}), gunner.stage["foe"]);
    EXPECT_EQ(targetAt({8.6, 7}), gunner.stage["crate"]);
    EXPECT_EQ(cursorFor(gunner.input, gunner.scene()), "attack");
}

TEST(Props, AClickOnAStrawTargetIsOneShot) {
    Gunner gunner("bow", strawAt(9));
    gunner.pointAt({9, 7});
    gunner.click();
    EXPECT_EQ(gunner.wait<Damaged>(200).size(), 1U);
}

TEST(Props, AQueuedClickOnAStrawTargetIsOneShotToo) {
    Gunner gunner("bow", strawAt(9));
    gunner.hold(Control::Queue);
    for (const Vec2 point : {Vec2{5, 5}, Vec2{9, 7}}) {
        gunner.pointAt(point);
        gunner.click();
    }
    EXPECT_EQ(gunner.wait<Damaged>(400).size(), 1U);
}

TEST(Props, DrawAPadsAimOnlyWithNoEnemyInReach) {
    const Gunner alone("bow", strawAt(9));
    EXPECT_EQ(enemyToward({1, 0}, 0.4, 0, alone.scene()), alone.stage["straw"]);

    const Gunner beset("bow",
                       strawAt(9) + R"(, {"name": "foe", "kind": "dummy", "at": [11, 8.5]})");
    EXPECT_EQ(enemyToward({1, 0}, 0.4, 0, beset.scene()), beset.stage["foe"]);
}

TEST(Props, AThrownSwitchSaysSo) {
    Gunner gunner("bow", R"(, {"name": "switch", "kind": "shoot_switch", "at": [9, 7]})");
    EXPECT_EQ(promptOf(gunner.stage["switch"], gunner.scene()), "Hit it");

    gunner.pointAt({9, 7});
    gunner.click();
    gunner.wait(60);
    EXPECT_EQ(promptOf(gunner.stage["switch"], gunner.scene()), "Thrown");
}

}  // namespace
}  // namespace cinderpath
