#include "ui/hud/objective.h"

#include <gtest/gtest.h>

#include "support/stage.h"
#include "support/strongroom.h"
#include "ui/journeyer.h"
#include "ui/placements.h"

namespace cinderpath {
namespace {

/// How often it called for a celebration while the order was carried out, and for a while after.
int celebrationsOf(Objective& objective, Stage& stage, OrderKind order, std::string_view target) {
    stage.run(1, {GiveOrder{stage["hero"], order, stage[target]}});
    int count = 0;
    for (int tick = 0; tick < 400; ++tick) {
        count += objective.observe(stage.simulation) ? 1 : 0;
        stage.run(1);
    }
    return count;
}

TEST(Objective, AGoalItemIsCelebratedOnceAndKillsDoNotStandInForIt) {
    Stage stage(heroInMiddle + R"(, {"name": "cinder", "kind": "cinder", "at": [3, 7]},
                            {"name": "ghoul", "kind": "ghoul", "at": [7, 7], "health": 1})");
    Objective objective(true);

    EXPECT_EQ(celebrationsOf(objective, stage, OrderKind::Attack, "ghoul"), 0);
    EXPECT_FALSE(objective.isDone());
    EXPECT_EQ(celebrationsOf(objective, stage, OrderKind::PickUp, "cinder"), 1);
    EXPECT_EQ(objective.prize()->id, "cinder");
}

TEST(Objective, WithNoGoalItemIsMetByTheLastFoeButOnlyIfTheMapStatesOne) {
    for (const bool isStated : {true, false}) {
        Stage stage(heroInMiddle +
                    R"(, {"name": "near", "kind": "ghoul", "at": [7, 7], "health": 1},
            {"name": "far", "kind": "ghoul", "at": [22, 12], "health": 1, "speed": 0.1},
            {"name": "dummy", "kind": "dummy", "at": [2, 2]})");
        Objective objective(isStated);

        EXPECT_EQ(celebrationsOf(objective, stage, OrderKind::Attack, "near"), 0);
        EXPECT_EQ(celebrationsOf(objective, stage, OrderKind::Attack, "far"), isStated ? 1 : 0);
        EXPECT_EQ(objective.prize(), nullptr);
    }
}

TEST(GoalItem, WinsNoMapInACareer) {
    Journeyer player(R"(, {"name": "cinder", "kind": "cinder", "at": [7, 7]})");
    player.order(OrderKind::PickUp, "cinder");
    EXPECT_FALSE(player.simulation.world().isPresent(player["cinder"]));
    EXPECT_FALSE(player.hasWon);
}

TEST(Objective, WaitsForEnemiesThatHaveYetToAppear) {
    Strongroom room({onUsing("key", {.spawns = {"second"}})}, twoFoes);
    Objective objective(true);
    room.afterTick = [&] { objective.observe(room.simulation); };

    room.carryOut(OrderKind::Attack, "first");
    EXPECT_FALSE(objective.isDone());
    room.carryOut(OrderKind::PickUp, "key");
    room.carryOut(OrderKind::Attack, "second");
    EXPECT_TRUE(objective.isDone());
}

TEST(Objective, IsWonByAGoalThatIsGivenAndNotBeforeIt) {
    Strongroom room({onUsing("box", {.gives = itemsOf("cinder")})}, twoFoes);
    Objective objective(true);
    room.afterTick = [&] { objective.observe(room.simulation); };

    room.carryOut(OrderKind::Attack, "first");
    room.carryOut(OrderKind::Attack, "second");
    EXPECT_FALSE(objective.isDone());
    room.carryOut(OrderKind::Interact, "box");
    ASSERT_NE(objective.prize(), nullptr);
    EXPECT_EQ(objective.prize()->id, "cinder");
}

TEST(Objective, CallsItsPrizeWhatTheMapDoes) {
    Strongroom room({}, R"(, {"name": "prize", "kind": "cinder", "at": [7, 7],
                              "label": "Last coal", "says": "At last."})");
    Objective objective(true);
    room.afterTick = [&] { objective.observe(room.simulation); };

    room.carryOut(OrderKind::PickUp, "prize");
    ASSERT_NE(objective.prize(), nullptr);
    EXPECT_EQ(objective.prize()->name, "Last coal");
    EXPECT_EQ(objective.prize()->says, "At last.");
}

}  // namespace
}  // namespace cinderpath
