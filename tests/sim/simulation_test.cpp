#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;

void pickUp(Stage& stage, std::string_view item) {
    stage.run(1, {GiveOrder{stage["hero"], OrderKind::PickUp, stage[item]}});
}

Stage heroWithPotionAndBow() {
    return Stage(R"({"name": "hero", "kind": "hero", "at": [4.7, 5], "bag": 3},
                    {"name": "potion", "kind": "health_potion", "at": [4, 5]},
                    {"name": "bow", "kind": "bow", "at": [4.7, 5.7]},
                    {"name": "foe", "kind": "dummy", "at": [4.7, 4.2]})",
                 "[[5, 0], [5.1, 0], [5.1, 9], [5, 9]]");
}

TEST(Bag, APotionHealsOnlyWhatIsLostAndLeavesTheOtherSlotsAlone) {
    Stage stage = heroWithPotionAndBow();
    pickUp(stage, "potion");
    pickUp(stage, "bow");
    stage.run(20, {GiveOrder{stage["foe"], OrderKind::Fire, {}, stage.positionOf("hero")}});
    stage.run(1, {UseBag{stage["hero"], BagAction::Use, 0}});

    EXPECT_EQ(stage.simulation.bus().messages<ItemUsed>()[0].healed, 10);
    EXPECT_EQ(stage.simulation.world().healths.at(stage["hero"]).current, 120);
    EXPECT_THAT(stage.bagOf("hero"), ElementsAre("", "bow", ""));
}

TEST(Bag, APotionIsNotWastedOnTheUnhurt) {
    Stage stage = heroWithPotionAndBow();
    pickUp(stage, "potion");
    stage.run(1,
              {UseBag{stage["hero"], BagAction::Use, 0}, UseBag{stage["hero"], BagAction::Use, 7}});

    ASSERT_EQ(stage.simulation.bus().messages<ItemRefused>().size(), 1);
    EXPECT_THAT(stage.bagOf("hero"), ElementsAre("health_potion", "", ""));
}

TEST(Bag, WieldingSwapsWeaponsAndAnAttackCarriesOnAtTheNewRange) {
    Stage stage = heroWithPotionAndBow();
    pickUp(stage, "bow");
    stage.run(120, {GiveOrder{stage["foe"], OrderKind::MoveTo, {}, {1.5, 1.5}}});
    stage.run(2, {GiveOrder{stage["hero"], OrderKind::Attack, stage["foe"]}});
    stage.run(60, {UseBag{stage["hero"], BagAction::Use, 0}});

    EXPECT_THAT(stage.bagOf("hero"), ElementsAre("sword", "", ""));
    EXPECT_GT(distance(stage.positionOf("hero"), stage.positionOf("foe")), 4);
    EXPECT_LT(stage.simulation.world().healths.at(stage["foe"]).current, 100);
}

TEST(Bag, WhatIsDroppedAgainstAWallLandsOnThisSide) {
    Stage stage = heroWithPotionAndBow();
    pickUp(stage, "potion");
    stage.run(1, {GiveOrder{stage["hero"], OrderKind::Fire, {}, {9, 5}},
                  UseBag{stage["hero"], BagAction::Drop, 0}});

    EXPECT_NEAR(stage.positionOf("hero.health_potion").x, 4.8, 1e-6);
    EXPECT_THAT(stage.bagOf("hero"), ElementsAre("", "", ""));
}

TEST(Walking, AGoalAtAnyDistanceGivesExactlyOneResultAndAFullStop) {
    for (int hundredths = 0; hundredths <= 100; ++hundredths) {
        Stage stage(R"({"name": "hero", "kind": "dummy", "at": [5, 5]})");
        const Vec2 goal = Vec2{5, 5} + Vec2{0.6, 0.8} * (hundredths / 100.0);
        std::vector<Command> commands{GiveOrder{stage["hero"], OrderKind::MoveTo, {}, goal}};

        std::vector<OrderResult> results;
        for (int tick = 0; tick < 30; ++tick) {
            stage.run(1, std::exchange(commands, {}));
            ASSERT_TRUE(results.empty() || stage.simulation.bus().messages<Moved>().empty());
            for (const OrderEnded& ending : stage.simulation.bus().messages<OrderEnded>()) {
                results.push_back(ending.result);
            }
        }

        EXPECT_THAT(results, ElementsAre(OrderResult::Done)) << hundredths;
        EXPECT_LE(distance(stage.positionOf("hero"), goal), hundredths > 5 ? 1e-9 : 0.05)
            << hundredths;
    }
}

TEST(Walking, AChaserKeepsPaceInsteadOfArrivingOverAndOver) {
    Stage stage(R"({"name": "hero", "kind": "dummy", "at": [1.5, 5]},
                   {"name": "foe", "kind": "dummy", "at": [3.5, 5], "speed": 2, "health": 1000})");
    stage.run(1, {GiveOrder{stage["hero"], OrderKind::Attack, stage["foe"]},
                  GiveOrder{stage["foe"], OrderKind::MoveTo, {}, {22, 5}}});

    std::size_t arrivals = 0;
    for (int tick = 0; tick < 300; ++tick) {
        stage.run(1);
        arrivals += stage.simulation.bus().messages<Arrived>().size();
    }
    EXPECT_EQ(arrivals, 1);
}

/// Allies of radius 0.4 in every other cell, west of a wall with one doorway.
Stage crowdBeforeADoorway() {
    std::string crowd;
    for (int cell = 0; cell < 80; cell += 2) {
        crowd += fmt::format(
            R"({}{{"name": "{}", "kind": "dummy", "team": "blue", "radius": 0.4, "at": [{}.5, {}.5]}})",
            crowd.empty() ? "" : ",", cell, 1 + cell % 9, 3 + cell / 9);
    }
    return Stage(crowd,
                 "[[11, 0], [12, 0], [12, 6], [11, 6]], [[11, 7], [12, 7], [12, 14], [11, 14]]");
}

TEST(Walking, ACrowdOfAlliesNeitherJamsInADoorwayNorBlocksItsOwnLatecomers) {
    Stage stage = crowdBeforeADoorway();
    std::vector<Command> commands;
    for (const auto& [entity, footprint] : stage.simulation.world().footprints) {
        commands.emplace_back(GiveOrder{entity, OrderKind::MoveTo, {}, footprint.at + Vec2{12, 0}});
    }

    std::vector<OrderResult> results;
    for (Ticks tick = 0; tick < 20 * ticksPerSecond; ++tick) {
        stage.run(1, std::exchange(commands, {}));
        for (const OrderEnded& ending : stage.simulation.bus().messages<OrderEnded>()) {
            results.push_back(ending.result);
        }
    }
    EXPECT_EQ(results, std::vector(40, OrderResult::Done));
}

TEST(Death, ACorpseDoesNotBlockAndIsGoneAfterItsTime) {
    Stage stage(R"({"name": "hero", "kind": "dummy", "at": [4, 5]},
                   {"name": "foe", "kind": "dummy", "at": [5, 5], "health": 1})");
    stage.run(20, {GiveOrder{stage["hero"], OrderKind::Attack, stage["foe"]}});
    stage.run(20, {GiveOrder{stage["hero"], OrderKind::MoveTo, {}, {5, 5}}});
    EXPECT_LT(distance(stage.positionOf("hero"), stage.positionOf("foe")), 1e-9);

    stage.run(stage.scenario.catalog.rules.corpseTime);
    EXPECT_FALSE(stage["foe"]);
}

}  // namespace
}  // namespace cinderpath
