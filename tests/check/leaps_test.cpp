/// The model of leaps, held to what the simulation's hero can do.
#include <gmock/gmock.h>

#include "check/sketch.h"
#include "sim/simulation.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Of the pit's near side.
constexpr double brink = 5;

/// As wide as this, a hall's walls are no use to one who leaps from an island in its middle.
constexpr double openHall = 41;

/// A pit across a corridor, with a potion well beyond it.
Sketch corridor(double breadth, double pitWidth) {
    Sketch map({"@"});
    Terrain& terrain = map.level().terrain;
    terrain.bounds.max = {24, breadth};
    terrain.pits = {Box{{brink, 0}, {brink + pitWidth, breadth}}.corners()};
    map.level().start = {2, breadth / 2};
    map.put("prize", "health_potion", {23, breadth / 2});
    if (breadth == openHall) {
        terrain.pits.push_back(Box{{0, 0}, {brink, 18}}.corners());
        terrain.pits.push_back(Box{{0, 23}, {brink, breadth}}.corners());
        terrain.pits.push_back(Box{{0, 0}, {1, breadth}}.corners());
        terrain.bounds.min.x = -20;
        terrain.pits.push_back(Box{{-20, 0}, {0, breadth}}.corners());
    }
    return map;
}

/// The hero steers up to the brink, leaps, and kicks whenever it is about to land over the pit.
/// Returns where it comes down.
Vec2 playLeap(const Sketch& map, double row, Vec2 direction) {
    Level level = map.review.map.level;
    level.placements.push_back({"hero", map.kind("hero"), {brink - 0.5, row}});
    Simulation simulation(map.catalog, level, 0);
    const World& world = simulation.world();
    const Entity hero = world.findNamed("hero");
    const auto give = [&](GiveOrder order) {
        order.actor = hero;
        simulation.tick(std::vector<Command>{order});
    };

    give({.order = OrderKind::Walk, .direction = {1, 0}});
    for (int tick = 0; tick < 10; ++tick) {
        simulation.tick();
    }

    give({.order = OrderKind::Dodge, .point = world.positionOf(hero) + direction});
    while (const Leap* leap = world.leaps.find(hero)) {
        if (leap->landsAt == world.now + 1 &&
            simulation.state().space.groundAt(world.positionOf(hero)) == GroundClass::Pit) {
            give({.order = OrderKind::Dodge, .kick = KickStyle::Mirror});
        } else {
            simulation.tick();
        }
    }
    return world.positionOf(hero);
}

/// Over every angle of take-off, from each place along the brink or from the island.
double widestPitInPlay(double breadth) {
    const Sketch map = corridor(breadth, 15);
    const double firstRow = breadth == openHall ? breadth / 2 : 0.31;
    const int rows = breadth == openHall ? 1 : static_cast<int>(std::min(breadth - 0.6, 2.4) * 10);

    double widest = 0;
    for (int row = 0; row < rows; ++row) {
        for (int degrees = 0; degrees < 60; ++degrees) {
            const Vec2 direction = rotated({1, 0}, -wholeTurn * degrees / 360);
            widest = std::max(widest, playLeap(map, firstRow + row / 10.0, direction).x - brink);
        }
    }
    return widest;
}

/// To a fiftieth of a tile.
double widestPitThatPasses(double breadth) {
    double passes = 1;
    for (double fails = 12; fails - passes > 0.02;) {
        const double width = (passes + fails) / 2;
        (corridor(breadth, width).errors().empty() ? passes : fails) = width;
    }
    return passes;
}

class LeapsInACorridor : public testing::TestWithParam<double> {};

TEST_P(LeapsInACorridor, TheWidestPitThatCanBePlayedPassesAndOneALittleWiderFails) {
    const double breadth = GetParam();
    const double widest = widestPitInPlay(breadth);
    const double margin = breadth == openHall ? 0.1 : 0.6;
    RecordProperty("widest_in_play", std::to_string(widest));
    RecordProperty("widest_that_passes", std::to_string(widestPitThatPasses(breadth)));

    ASSERT_GT(widest, 2);
    EXPECT_THAT(corridor(breadth, widest).errors(), IsEmpty()) << widest;
    EXPECT_THAT(corridor(breadth, widest + margin).errors(), ElementsAre("unreachable prize"))
        << widest;
}

INSTANTIATE_TEST_SUITE_P(Breadths, LeapsInACorridor, testing::Values(1, 2, 2.5, 3, 4, 8, openHall));

TEST(Leaps, TheyFollowTheNumbersInTheData) {
    Sketch map = corridor(2, 6);
    EXPECT_THAT(map.errors(), IsEmpty());

    map.catalog.rules.moving.kicks = 1;
    EXPECT_THAT(map.errors(), ElementsAre("unreachable prize"));
}

TEST(Leaps, SteppingStonesCrossWhatOneLeapCannotEvenIfTheHeroOverhangsThem) {
    Sketch map = corridor(openHall, 2);
    std::vector<Polygon>& pits = map.level().terrain.pits;
    pits.push_back(Box{{7.4, 0}, {9.4, openHall}}.corners());
    pits.push_back(Box{{7, 0}, {7.4, 20.3}}.corners());
    pits.push_back(Box{{7, 20.7}, {7.4, openHall}}.corners());
    EXPECT_THAT(map.errors(), IsEmpty());

    pits.push_back(Box{{7, 20}, {7.4, 21}}.corners());
    EXPECT_THAT(map.errors(), ElementsAre("unreachable prize"));
}

TEST(Leaps, NobodyLeapsOutOfWaterButOneMayLeapOverIt) {
    for (const auto& [shore, errors] : {std::pair(4.7, 0U), std::pair(4.0, 1U)}) {
        Sketch map = corridor(openHall, 2);
        map.level().terrain.water = {Box{{shore, 0}, {brink, openHall}}.corners()};
        EXPECT_EQ(map.errors().size(), errors) << shore;
    }
}

TEST(Leaps, AShutGateStopsALeapUntilItsLeverIsPulled) {
    Sketch map = corridor(1, 4);
    map.put("bars", "gate", {7, 0.5});
    EXPECT_THAT(map.why("prize"), testing::HasSubstr("behind the gate 'bars'"));

    // The lever is over a pit of its own, so the first leaps at the gate come before it opens.
    map.level().terrain.bounds.min.x = -12;
    map.level().terrain.pits.push_back(Box{{-7, 0}, {0, 1}}.corners());
    map.put("lever", "lever", {-10, 0.5}).opens = {"bars"};
    EXPECT_THAT(map.errors(), IsEmpty());
}

TEST(Leaps, ATriggerOverAPitGoesOffInMidAirButAnItemThereIsNotTaken) {
    Sketch map = corridor(openHall, 15);
    map.level().placements[0].at = {7, 20.5};
    map.addArea("near", {{6.5, 20}, {7, 21}});
    map.addArea("far", {{8, 20}, {9, 21}});
    EXPECT_THAT(map.errors(), ElementsAre("unreachable prize"));
    EXPECT_THAT(map.warnings(), ElementsAre("never_triggered far"));
}

TEST(Leaps, ASearchThatRunsOutSaysSoAndBlamesNoPit) {
    Sketch map = corridor(8, 5.5);
    EXPECT_THAT(map.errors(), ElementsAre("unreachable prize"));

    map.terms.flightBudget = 100;
    EXPECT_THAT(map.errors(), IsEmpty());
    EXPECT_THAT(map.warnings(), ElementsAre("too_many_leaps"));
}

}  // namespace
}  // namespace cinderpath
