/// What no scenario can see of the ways of moving.
#include <gmock/gmock.h>

#include "core/area_index.h"
#include "core/input_error.h"
#include "io/recording/level_form.h"
#include "movement/leaps/wall_kick.h"
#include "playthrough/recording/hashes.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Scenario scenarioOn(const std::string& row, const std::string& entities) {
    return scenarioFrom(R"({"map": [")" + row + R"("], "seconds": 1, "entities": [)" + entities +
                        R"(], "expect": [{"never": {"event": "died"}}]})");
}

std::size_t meshesOn(const std::string& row) {
    const Scenario scenario = scenarioOn(row, R"(
        {"name": "swimmer", "kind": "dummy", "at": [0.5, 0.5]},
        {"name": "walker", "kind": "dummy", "at": [1.5, 0.5], "moves": []},
        {"name": "flier", "kind": "dummy", "at": [2.5, 0.5], "moves": ["fly"]},
        {"name": "climber", "kind": "dummy", "at": [3.5, 0.5], "moves": ["climb"]})");
    return Simulation(scenario.catalog, scenario.level, 0).state().navigation.meshCount();
}

TEST(Meshes, AreSharedByWaysThatDifferOnlyOverGroundThatTheMapLacks) {
    EXPECT_EQ(meshesOn("......."), 1);
    EXPECT_EQ(meshesOn("....~.."), 2);
    EXPECT_EQ(meshesOn("....~o="), 4);
}

TEST(KickAhead, SaysWhereAKickWouldBeOnlyWhileOneCanBeMade) {
    Stage stage(R"({"name": "hero", "kind": "dummy", "at": [21, 5]})");
    const Entity hero = stage["hero"];
    const auto chance = [&] {
        const Simulation& simulation = stage.simulation;
        return kickAhead(hero, simulation.catalog(), simulation.world(), simulation.state().space);
    };

    stage.run(10, {GiveOrder{.actor = hero, .order = OrderKind::Dodge, .point = {30, 5}}});
    EXPECT_FALSE(chance());

    stage.run(1);
    ASSERT_TRUE(chance());
    EXPECT_LT(distance(chance()->foothold, {23, 5}), 1e-6);
    EXPECT_EQ(chance()->normal, (Vec2{-1, 0}));

    stage.run(14);
    EXPECT_FALSE(chance());
}

TEST(AreaIndex, AgreesWithALookAtEveryPolygon) {
    Rng rng(1);
    const auto anywhere = [&rng] { return Vec2{rng.between(-30, 30), rng.between(-30, 30)}; };
    const Box bounds{{-20, -20}, {21, 21}};

    std::vector<Polygon> areas(12);
    for (Polygon& area : areas) {
        area = {anywhere(), anywhere(), anywhere()};
    }

    const AreaIndex index(areas, bounds);
    for (int count = 0; count < 5000; ++count) {
        const Vec2 point = anywhere();
        const auto holdsIt = [point](const Polygon& area) { return isInside(point, area); };
        ASSERT_EQ(index.holds(point),
                  bounds.contains(point) && std::ranges::any_of(areas, holdsIt));
    }
}

TEST(Ground, IsKeptByTheFormOfALevelInARecording) {
    Scenario scenario = scenarioOn(".=~o_", "");
    const JsonDocument document("level",
                                printJson(describeLevel(scenario.level, scenario.catalog)));
    const Level level = readLevel(document.root(), scenario.catalog);

    EXPECT_EQ(
        level.terrain.water.size() + level.terrain.pits.size() + level.terrain.crawlways.size(), 3);
    EXPECT_EQ(fingerprintOf(level, scenario.catalog),
              fingerprintOf(scenario.level, scenario.catalog));
}

TEST(Ground, ThatAPawnCannotCrossIsNoPlaceForAScenarioToStartIt) {
    EXPECT_THAT(
        [] { scenarioOn(".o", R"({"name": "hero", "kind": "dummy", "at": [1.5, 0.5]})"); },
        ThrowsMessage<InputError>(HasSubstr("this is in a pit, which 'hero' cannot cross")));
    EXPECT_NO_THROW(scenarioOn(
        ".=", R"({"name": "hero", "kind": "dummy", "at": [1.5, 0.5], "moves": ["climb"]})"));
}

}  // namespace
}  // namespace cinderpath
