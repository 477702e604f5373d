#include "effects/signs/telegraphs.h"

#include <algorithm>
#include <iterator>

#include <gtest/gtest.h>

#include "effects/duel.h"

namespace cinderpath {
namespace {

TEST(Telegraphs, AnEnemysShotShowsItsPathUntilItIsLoosed) {
    Duel duel(R"("at": [10, 7], "weapon": "bone_bow")");
    duel.attack("other", "hero");
    duel.wait(20);

    ASSERT_FALSE(duel.telegraphs().all().empty());
    EXPECT_LT(boxAround(duel.telegraphs()).min.x, 4);
    EXPECT_NEAR(boxAround(duel.telegraphs()).max.x, 9.7, 0.1);
    EXPECT_NEAR(boxAround(duel.telegraphs()).size().y, 0.6, 1e-6);

    duel.wait(25);
    EXPECT_TRUE(duel.telegraphs().all().empty());
}

TEST(Telegraphs, ThePathEndsAtAWall) {
    Duel duel(R"("at": [10, 7], "weapon": "bone_bow")", "sword",
              "[[3, 5], [4.5, 5], [4.5, 9], [3, 9]]");
    duel.attack("other", "hero");
    duel.wait(20);

    ASSERT_FALSE(duel.telegraphs().all().empty());
    EXPECT_NEAR(boxAround(duel.telegraphs()).min.x, 4.5, 0.1);
}

TEST(Telegraphs, AHeavyBlowHasOneButALightBlowAndTheHerosOwnDoNot) {
    const auto isShown = [](std::string_view attacker, std::string_view victim, std::uint8_t mode) {
        Duel duel(R"("at": [6, 7], "weapon": "sword")");
        duel.attack(attacker, victim, mode);
        duel.wait(3);
        return !duel.telegraphs().all().empty();
    };

    EXPECT_TRUE(isShown("other", "hero", 1));
    EXPECT_FALSE(isShown("other", "hero", 0));
    EXPECT_FALSE(isShown("hero", "other", 1));
}

TEST(Telegraphs, AnEnemysLobShowsWhereItWillLandWhileItFlies) {
    Duel duel(R"("at": [11, 7], "weapon": "fire_bomb")");
    duel.attack("other", "hero");
    duel.wait(40);

    ASSERT_EQ(duel.stage.simulation.state().combat.projectiles.size(), 1);
    ASSERT_FALSE(duel.telegraphs().all().empty());
    EXPECT_LT(distance(boxAround(duel.telegraphs()).centre(), {5, 7}), 0.1);
    EXPECT_NEAR(boxAround(duel.telegraphs()).size().x, 3.8, 0.2);
}

TEST(Telegraphs, ASlamShowsTheWholeOfItsBlast) {
    Duel duel(R"("at": [6, 7], "weapon": "maul")");
    duel.attack("other", "hero", 1);
    duel.wait(10);

    ASSERT_FALSE(duel.telegraphs().all().empty());
    EXPECT_NEAR(boxAround(duel.telegraphs()).size().x, 6.4, 0.2);
}

bool passesNear(const Strokes& strokes, Vec2 point) {
    return std::ranges::any_of(strokes.all(), [point](const Stroke& stroke) {
        return distance(stroke.corners[0], point) < 0.4;
    });
}

TEST(BossTelegraphs, AFanOfLobsMarksEveryLandingAndThenItsPools) {
    Duel duel(R"("at": [12, 7], "weapon": "king_slag_rain")");
    duel.attack("other", "hero");
    duel.wait(30);
    const Strokes warning = duel.telegraphs();

    std::vector<Blasted> pools;
    for (int tick = 0; tick < 200 && pools.size() < 5; ++tick) {
        duel.wait(1);
        std::ranges::copy_if(duel.stage.simulation.bus().messages<Blasted>(),
                             std::back_inserter(pools),
                             [](const Blasted& blast) { return blast.ring == 0; });
    }

    ASSERT_EQ(pools.size(), 5);
    for (const Blasted& pool : pools) {
        const Vec2 rim = pool.at + directionOf(Vec2{12, 7} - pool.at) * pool.radius;
        EXPECT_TRUE(passesNear(duel.telegraphs(), rim));

        // The one that meets the hero bursts a little short.
        EXPECT_TRUE(passesNear(warning, rim) || distance(pool.at, {5, 7}) < 1);
    }
}

TEST(BossTelegraphs, AChargeMarksWhereItWillEnd) {
    Duel duel(R"("at": [12, 7], "weapon": "king_charge")");
    duel.stage.run(2, {GiveOrder{duel.stage["other"], OrderKind::Fire, {}, {5, 7}}});
    EXPECT_LT(boxAround(duel.telegraphs()).min.x, 5);
}

}  // namespace
}  // namespace cinderpath
