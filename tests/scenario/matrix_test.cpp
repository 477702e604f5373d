#include <gmock/gmock.h>

#include "scenario/read/turn.h"
#include "scenario/record_scenario.h"
#include "scenario/run_scenario.h"
#include "scenario/trial.h"
#include "support/files.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;

/// On a map of 6 by 3, the hero walks 3 tiles from (1.5, 1.25).
std::vector<Scenario> walksOf(const std::string& matrix, const std::string& speed = "4",
                              const std::string& by = "2") {
    return casesFrom(R"({"about": "$1 walk", "map": ["......", "......", "#....."], "seconds": 2,
        "entities": [{"name": "hero", "kind": "dummy", "at": [1.5, 1.25], "speed": )" +
                     speed + R"(}],
        "steps": [{"time": 0, "actor": "hero", "order": "move_to", "to": [4.5, 1.25]}],
        "expect": [{"eventually": {"event": "arrived", "at": [4.5, 1.25]}, "by": )" +
                     by + R"(}], "matrix": )" + matrix + "}");
}

std::vector<std::string> verdictsOf(const std::vector<Scenario>& cases) {
    std::vector<std::string> verdicts;
    verdicts.reserve(cases.size());
    for (const Scenario& each : cases) {
        verdicts.push_back(each.caseName + (runScenario(each).empty() ? " passes" : " fails"));
    }
    return verdicts;
}

TEST(Matrix, HasANamedCaseForEachCombination) {
    const std::vector<Scenario> cases =
        walksOf(R"({"turn": ["mirror"], "seed": [7, 8], "$speed": [1, 2.5]})", R"("$speed")");
    EXPECT_THAT(
        verdictsOf(cases),
        ElementsAre("speed=1,seed=7,turn=mirror fails", "speed=1,seed=8,turn=mirror fails",
                    "speed=2.5,seed=7,turn=mirror passes", "speed=2.5,seed=8,turn=mirror passes"));
    EXPECT_EQ(cases.at(2).seed, 7);
    EXPECT_EQ(cases.at(3).seed, 8);
    EXPECT_THAT(cases.at(0).name(), EndsWith("test.json[speed=1,seed=7,turn=mirror]"));
}

TEST(Matrix, KeepsTheValuesOfOneLabelTogether) {
    EXPECT_THAT(verdictsOf(walksOf(R"({"$pace": {"slow": {"speed": 2, "by": 1.6},
                                                 "rash": {"speed": 2, "by": 0.6},
                                                 "fast": {"speed": 6, "by": 0.6}}})",
                                   R"("$pace.speed")", R"("$pace.by")")),
                ElementsAre("pace=slow passes", "pace=rash fails", "pace=fast passes"));
}

TEST(Turn, PutsTheMapAndItsThingsInEightPlaces) {
    const std::vector<std::array<Vec2, 3>> sizesHeroesAndWalls{
        {{{6, 3}, {1.5, 1.25}, {0.5, 2.5}}}, {{{3, 6}, {1.75, 1.5}, {0.5, 0.5}}},
        {{{6, 3}, {4.5, 1.75}, {5.5, 0.5}}}, {{{3, 6}, {1.25, 4.5}, {2.5, 5.5}}},
        {{{6, 3}, {4.5, 1.25}, {5.5, 2.5}}}, {{{3, 6}, {1.75, 4.5}, {0.5, 5.5}}},
        {{{6, 3}, {1.5, 1.75}, {0.5, 0.5}}}, {{{3, 6}, {1.25, 1.5}, {2.5, 0.5}}},
    };

    const std::vector<Scenario> cases = walksOf(R"({"turn": "all"})");
    ASSERT_EQ(cases.size(), sizesHeroesAndWalls.size());
    for (std::size_t index = 0; index < cases.size(); ++index) {
        SCOPED_TRACE(cases[index].caseName);
        const auto& [size, hero, wall] = sizesHeroesAndWalls[index];
        const Level& level = cases[index].level;
        EXPECT_EQ(level.terrain.bounds, (Box{{0, 0}, size}));
        EXPECT_EQ(level.placements.at(0).at, hero);
        EXPECT_EQ(boundsOf(level.terrain.solids.at(0)).centre(), wall);
        EXPECT_THAT(runScenario(cases[index]), IsEmpty());
    }
}

TEST(Turn, KeepsTheCornerOfAMapAwayFromTheOriginAndTurnsALongDoor) {
    Scenario scenario{.level = {.terrain = {.bounds = {{-4, 10}, {2, 13}}}}};
    const KindId door = scenario.catalog.add(Kind{.fixture = Fixture::Door});
    scenario.level.placements = {{.kind = door, .at = {-3, 10.5}, .halfSize = {1, 0.5}}};

    const Level level = turned(scenario, 1).level;
    EXPECT_EQ(level.terrain.bounds, (Box{{-4, 10}, {-1, 16}}));
    EXPECT_EQ(level.placements.at(0).at, (Vec2{-1.5, 11}));
    EXPECT_EQ(level.placements.at(0).halfSize, (Vec2{0.5, 1}));
}

TEST(Turn, ShowsAFailureInTheTurnedPoints) {
    const Scenario scenario = walksOf(R"({"turn": ["cw90"]})", "0.1").at(0);
    EXPECT_EQ(runScenario(scenario).at(0).expected, R"({"event": "arrived", "at": [1.75, 4.5]})");
}

TEST(BadMatrix, IsRefusedWithItsPlaceAndCause) {
    const std::vector<std::array<std::string, 3>> cases{
        {"{}", "4", "varies nothing"},
        {R"({"seed": []})", "4", "no cases"},
        {R"({"$v": {}})", R"("$v")", "no cases"},
        {R"({"seed": [1, 1]})", "4", "(matrix.seed[1]): this is in the list twice"},
        {R"({"seed": [1]}, "seed": 1)", "4", "would not be used"},
        {R"({"turn": "some"})", "4", R"(expected "all")"},
        {R"({"turn": [0, 90]})", "4", "one of: none, cw90, cw180"},
        {R"({"speed": [1]})", "4", "such as '$speed'"},
        {R"({"$seed": [1]})", "4", "with no '$'"},
        {R"({"$speed": [1, 2]})", "4", R"(nothing uses this: write "$speed")"},
        {R"({"$speed": [1]})", R"("$sped")", "did you mean '$speed'"},
        {R"({"$v": {"a": {"speed": 1, "by": 1}}})", R"("$v.speed")", R"(write "$v.by")"},
        {R"({"$v": {"a": {"speed": 1}, "b": 2}})", R"("$v.speed")", "'b' of '$v' has no 'speed'"},
        {R"({"$v": {"a": "$v"}})", R"("$v")", "cannot hold a variable"},
        {R"({"$v": [[1, 2]]})", R"("$v")", "give each value a label"},
        {R"({"$v": {"../a": 1}})", R"("$v")", "a label is made of"},
    };
    for (const auto& each : cases) {
        EXPECT_THAT(inputErrorOf([&each] { walksOf(each[0], each[1]); }), HasSubstr(each[2]));
    }

    EXPECT_THAT(inputErrorOf([] { walksOf(R"({"$v": [1, -1]})", R"("$v")"); }),
                AllOf(HasSubstr("line 4, "), HasSubstr("(entities[0].speed): expected a number"),
                      EndsWith("in the case v=-1")));
}

TEST(BadMatrix, IsRefusedIfItIsTooLargeOrWouldTurnAPixel) {
    std::string seeds = "0";
    for (int seed = 1; seed <= 250; ++seed) {
        seeds += ", " + std::to_string(seed);
    }
    EXPECT_THAT(inputErrorOf([&] { walksOf(R"({"turn": "all", "seed": [)" + seeds + "]}"); }),
                HasSubstr("at most 2000 cases"));

    EXPECT_THAT(inputErrorOf([] {
                    casesFrom(R"({"map": ["."], "seconds": 1, "matrix": {"turn": "all"},
                        "entities": [{"name": "hero", "kind": "hero", "at": [0.5, 0.5]}],
                        "steps": [{"time": 0, "pointer": {"pixel": [1, 1]}}],
                        "expect": [{"never": {"event": "died"}}]})");
                }),
                HasSubstr("(steps[0]): a pixel cannot turn"));
}

TEST(BadFile, SaysWhatWasProbablyMeant) {
    const auto errorOf = [](const std::string& text) {
        return inputErrorOf([&] { casesFrom(text); });
    };

    EXPECT_THAT(errorOf(R"({"map": ["."], "seconds": "$time"})"), HasSubstr("there is no matrix"));
    EXPECT_THAT(errorOf(R"({"about": "$1", "map": ["."], "seconds": "long"})"),
                testing::Not(HasSubstr("matrix")));
    EXPECT_THAT(errorOf(R"({"map": "camp.tmj", "seconds": 1})"),
                HasSubstr("counts from the scenario's folder"));
    EXPECT_THAT(errorOf(recordScenario(walksOf(R"({"seed": [1]})").at(0))),
                HasSubstr("'cinderpath replay'"));
}

TEST(BuriedThing, IsWarnedOf) {
    const std::vector<Scenario> cases = casesFrom(R"({"map": ["#=..#"], "seconds": 1,
        "entities": [{"name": "door", "kind": "door", "at": [0.5, 0.5]},
                     {"name": "potion", "kind": "health_potion", "at": [1.5, 0.5]},
                     {"name": "clear_door", "kind": "door", "at": [2.5, 0.5]},
                     {"name": "lever", "kind": "lever", "at": [9, 0.5]}],
        "expect": [{"never": {"event": "opened"}}]})");

    EXPECT_THAT(cases.at(0).warnings, ElementsAre(EndsWith("'door' is inside a wall"),
                                                  EndsWith("'potion' is inside low cover"),
                                                  EndsWith("'lever' is off the map")));
}

}  // namespace
}  // namespace cinderpath
