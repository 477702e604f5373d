/// What a button goes on doing while it is held.

#include <algorithm>
#include <array>
#include <numbers>

#include <gmock/gmock.h>

#include "ui/gunner.h"
#include "ui/placements.h"
#include "ui/player.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;

TEST(Hold, AShortPressGoesToThePointThatWasClicked) {
    Player player("");
    player.pointAt({9, 7});
    player.press(Control::Primary);
    player.wait(10);
    player.release(Control::Primary);
    player.wait(120);

    EXPECT_LT(distance(player.stage.positionOf("hero"), {9, 7}), 1e-6);
}

TEST(Hold, KeepsWalkingAndTakesUpNothingThatTheCursorSweepsOver) {
    Player player(R"(, {"name": "potion", "kind": "health_potion", "at": [11, 7]})");
    player.pointAt({8, 7});
    player.press(Control::Primary);

    EXPECT_THAT(player.wait(180), testing::Each(OrderKind::MoveTo));
    EXPECT_NEAR(player.stage.positionOf("hero").x, 5 + 3 * 4.5, 0.01);
}

TEST(Hold, PassesAPillarWithoutChangingSide) {
    Player player("", "[[9, 6], [11, 6], [11, 8], [9, 8]]");
    player.pointAt({12.5, 7.01});
    player.press(Control::Primary);

    Box walked{{5, 7}, {5, 7}};
    for (int tick = 0; tick < 120; ++tick) {
        player.pointAt({12.5, tick % 8 < 4 ? 7.2 : 6.8});
        player.wait(1);
        walked = boundsOf(std::array{walked.min, walked.max, player.stage.positionOf("hero")});
    }

    EXPECT_GT(walked.max.x, 11);
    EXPECT_GT(walked.max.y, 8.29);
    EXPECT_GT(walked.min.y, 6.79);
}

TEST(Hold, ThroughAKillLeavesTheHeroWhereItStands) {
    Player player(oneOfEach);
    player.pointAt({8, 7});
    player.press(Control::Primary);

    EXPECT_THAT(player.wait(180), ElementsAre(OrderKind::Attack));
    EXPECT_FALSE(player.stage.simulation.world().isPresent(player.stage["foe"]));
}

TEST(Hold, WalksOnAfterAKillOnceThePointerMoves) {
    Player player(oneOfEach);
    player.pointAt({8, 7});
    player.press(Control::Primary);
    player.wait(180);
    player.pointAt({12, 10});
    player.wait(60);

    EXPECT_GT(player.stage.positionOf("hero").y, 9);
}

TEST(Hold, WalksOnAfterASecondAttackOrAStand) {
    Player player("");
    player.pointAt({8, 7});
    player.press(Control::Stand);
    player.press(Control::Primary);
    player.wait(20);
    player.release(Control::Stand);
    player.wait(40);
    EXPECT_GT(player.stage.positionOf("hero").x, 6);

    player.press(Control::Secondary);
    player.release(Control::Secondary);
    EXPECT_THAT(player.wait(120), testing::Contains(OrderKind::Fire));
    EXPECT_GT(player.stage.positionOf("hero").x, 11);
}

TEST(Hold, NeverTakesTheHeroAwayFromTheCursorInAnyDirection) {
    for (int degrees = 0; degrees < 360; degrees += 15) {
        // The hero is in a cup that opens to the east.
        Player player("", "[[3, 4], [8, 4], [8, 5], [4, 5], [4, 9], [8, 9], [8, 10], [3, 10]]");
        const Vec2 direction = rotated({1, 0}, degrees * std::numbers::pi / 180);
        player.pointAt({5, 7});
        player.press(Control::Primary);
        player.pointAt(Vec2{5, 7} + direction * 3.2);

        double furthest = dot({5, 7}, direction);
        for (int tick = 0; tick < 240; ++tick) {
            player.wait(1);
            const double along = dot(player.stage.positionOf("hero"), direction);
            ASSERT_GT(along, furthest - 0.05) << degrees << " degrees, tick " << tick;
            furthest = std::max(furthest, along);
        }
        EXPECT_GT(furthest, dot({5, 7}, direction) + 0.65) << degrees << " degrees";
    }
}

TEST(Hold, WithStandKeepsStrikingOnTheSpot) {
    Player player("");
    player.pointAt({9, 7});
    player.press(Control::Stand);
    player.press(Control::Primary);

    EXPECT_THAT(player.wait(60), ElementsAre(OrderKind::Fire, OrderKind::Fire, OrderKind::Fire));
    EXPECT_EQ(player.stage.positionOf("hero"), (Vec2{5, 7}));
}

TEST(Hold, WaitsForManaRatherThanAskAgainOnEveryTick) {
    Player player("");
    player.pointAt({9, 7});
    player.press(Control::Secondary);

    // The mana is gone well before this, and no blow comes more than once a second.
    const std::size_t orders = player.wait(30 * ticksPerSecond).size();
    EXPECT_GT(orders, 5);
    EXPECT_LT(orders, 30);
}

TEST(HeldFire, KeepsTheWeaponsRateFromTheFirstShotStandingOrSteering) {
    for (const bool steers : {false, true}) {
        Gunner gunner("paint_gun");
        steers ? gunner.input.handle(SteeringKeyChanged{"D", {1, 0}, true}, gunner.scene())
               : gunner.hold(Control::Stand);
        gunner.pointAt({10, 4});
        gunner.hold(Control::Primary);
        EXPECT_EQ(gunner.wait(132).size(), 20U) << steers;
    }
}

TEST(HeldFire, FollowsThePointerOffItsTarget) {
    Gunner gunner("paint_gun", strawAt(9));
    gunner.pointAt({9, 7});
    gunner.hold(Control::Primary);
    EXPECT_GT(gunner.wait(30).back().direction.x, 0.9);

    gunner.pointAt({5, 2});
    EXPECT_LT(gunner.wait(30).back().direction.y, -0.9);
}

}  // namespace
}  // namespace cinderpath
