/// What no scenario can see of shots and blasts.
#include <numbers>
#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "scenario/run_scenario.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::IsEmpty;

GiveOrder fireAt(Entity actor, Vec2 point) {
    return {.actor = actor, .order = OrderKind::Fire, .point = point};
}

std::string heroWith(std::string_view keys) {
    return fmt::format(
        R"({{"name": "hero", "kind": "dummy", "at": [3, 7], "weapon": {{"damage": 1, {}}}}})",
        keys);
}

TEST(ChainReaction, AThousandKegsGoOffInTurnAndAllAreCreditedToTheShooter) {
    // So far apart that each reaches only the next.
    constexpr int kegs = 1000;
    const std::string row(2 * kegs + 8, '.');
    std::string entities = R"({"name": "hero", "kind": "dummy", "at": [0.5, 1.5],
                               "weapon": {"delivery": "hitscan", "damage": 10, "range": 9}})";
    for (int keg = 0; keg < kegs; ++keg) {
        entities += fmt::format(R"(, {{"name": "keg{}", "kind": "powder_keg", "at": [{}, 1.5]}})",
                                keg, 6 + 2 * keg);
    }

    Scenario scenario = scenarioFrom(fmt::format(
        R"({{"map": ["{0}", "{0}", "{0}"], "seconds": 17, "entities": [{1}],
            "steps": [{{"time": 0, "actor": "hero", "order": "fire", "to": [9, 1.5]}}],
            "expect": [{{"count": {{"event": "died", "source": "hero"}}, "is": 1000}},
                       {{"count": {{"event": "blasted", "entity": "hero"}}, "is": 1000}},
                       {{"eventually": {{"event": "died", "entity": "keg999", "tick": 999}}}}]}})",
        row, entities));

    // With no fuse, each takes one tick.
    Kind quickKeg = scenario.catalog[scenario.level.placements.back().kind];
    quickKeg.prop.value().fuse = 0;
    const KindId quick = scenario.catalog.add(quickKeg);
    for (Placement& keg : std::span(scenario.level.placements).subspan(1)) {
        keg.kind = quick;
    }
    EXPECT_THAT(runScenario(scenario, {}), IsEmpty());
}

TEST(Sweep, AWideShotThatComesInPastACornerMeetsThatCornerFirst) {
    // The line runs into the tip's disc, and would come out through the long side.
    const std::vector<Polygon> spike{{{5, 5}, {15, 5.2}, {15, 5.4}}};
    const Space space(spike);
    const std::optional<Hit> hit = space.sweepWalls({4, 4.9}, {14, 3.9}, 0.5);

    ASSERT_TRUE(hit.has_value());
    EXPECT_NEAR(distance(hit->at, {5, 5}), 0.5, 1e-9);
    EXPECT_LT(hit->at.x, 5);
}

TEST(Spread, FillsItsConeAndNoMoreAndTheSeedDecidesHow) {
    const auto anglesWith = [](std::uint64_t seed) {
        const Stage stage(
            heroWith(R"("delivery": "hitscan", "range": 5, "pellets": 500, "spread": 40)"));
        Simulation simulation(stage.scenario.catalog, stage.scenario.level, seed);
        simulation.tick(std::vector<Command>{fireAt(stage["hero"], {9, 7})});

        std::set<double> degrees;
        for (const Detonated& end : simulation.bus().messages<Detonated>()) {
            degrees.insert(std::atan2(end.at.y - 7, end.at.x - 3) * 180 / std::numbers::pi);
        }
        return degrees;
    };

    const std::set<double> degrees = anglesWith(1);
    ASSERT_EQ(degrees.size(), 500);
    EXPECT_NEAR(*degrees.begin(), -19.5, 0.5);
    EXPECT_NEAR(*degrees.rbegin(), 19.5, 0.5);
    EXPECT_EQ(anglesWith(1), degrees);
    EXPECT_NE(anglesWith(2), degrees);
}

TEST(Interval, ShotsOfOneTickAreSpacedAsTheyWereFired) {
    Stage stage(
        heroWith(R"("delivery": "projectile", "range": 20, "speed": 60, "interval": 0.004)") +
        R"(, {"name": "foe", "kind": "dummy", "at": [20, 7]})");
    stage.run(3, {GiveOrder{stage["hero"], OrderKind::Attack, stage["foe"]}});

    // The first has flown for 0.05 s from the muzzle, and each of the others for 0.004 s less.
    const std::vector<Projectile>& shots = stage.simulation.state().combat.projectiles;
    ASSERT_EQ(shots.size(), 13);
    double x = 3.3 + 60 * 0.05;
    for (const Projectile& shot : shots) {
        EXPECT_NEAR(shot.at.x, x, 1e-9);
        x -= 60 * 0.004;
    }
}

TEST(Lob, FollowsAParabolaFromTheHandToTheGround) {
    Stage stage(heroWith(R"("delivery": "projectile", "range": 9, "speed": 6, "gravity": 20)"));
    stage.run(30, {fireAt(stage["hero"], {9.3, 7})});

    // Halfway through a flight of 1 s: half the hand's height, and g T² / 8.
    EXPECT_NEAR(stage.simulation.state().combat.projectiles.at(0).height, 1.1 / 2 + 20.0 / 8, 1e-9);
}

TEST(Decals, AShotsEndTellsItsIdItsHeightAndTheSurface) {
    Stage stage(
        heroWith(R"("delivery": "hitscan", "range": 40, "bounces": 1, "on_wall": "stick")"));
    stage.run(1, {fireAt(stage["hero"], {9, 1})});

    const MessageBus& bus = stage.simulation.bus();
    ASSERT_EQ(bus.messages<Bounced>().size(), 1);
    ASSERT_EQ(bus.messages<Stuck>().size(), 1);
    const Bounced& bounce = bus.messages<Bounced>().front();
    const Stuck& stuck = bus.messages<Stuck>().front();
    EXPECT_EQ(bounce.normal, (Vec2{0, 1}));
    EXPECT_EQ(stuck.normal, (Vec2{0, -1}));
    EXPECT_EQ(stuck.height, 1.1);
    EXPECT_NE(stuck.shot, ShotId::None);
    EXPECT_EQ(stuck.shot, bounce.shot);
    EXPECT_EQ(bus.messages<Detonated>().front().shot, stuck.shot);
    EXPECT_EQ(bus.messages<Detonated>().front().from, bounce.at);
}

TEST(GuidedShot, IsWhatTheCameraFollowsUntilItBursts) {
    Stage stage(R"({"name": "hero", "kind": "dummy", "at": [3, 7], "weapon": "warhead"})");
    const State& state = stage.simulation.state();
    stage.run(60, {fireAt(state.focus, {20, 7})});
    EXPECT_NE(state.combat.shotGuidedBy(state.focus), nullptr);

    stage.run(1, {BurstShot{state.focus}});
    EXPECT_EQ(state.combat.shotGuidedBy(state.focus), nullptr);
}

}  // namespace
}  // namespace cinderpath
