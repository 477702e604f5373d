/// Walks that are counted tick by tick, and what does not stand in their way.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;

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
