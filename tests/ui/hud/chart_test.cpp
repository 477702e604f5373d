#include "ui/hud/chart.h"

#include <gmock/gmock.h>

#include "content/look/scenery.h"
#include "support/stage.h"
#include "ui/hud/chart_markers.h"
#include "ui/journeyer.h"

namespace cinderpath {
namespace {

using testing::UnorderedElementsAre;

/// The hero is west of a wall that has a door in it.
class Explorer {
public:
    explicit Explorer(const MapArt& art = {})
        : stage(R"({"name": "hero", "kind": "hero", "at": [3, 7.5]},
                   {"name": "door", "kind": "door", "at": [6.5, 7.5]},
                   {"name": "potion", "kind": "health_potion", "at": [2, 2]},
                   {"name": "foe", "kind": "dummy", "at": [2, 12]},
                   {"name": "cinder", "kind": "cinder", "at": [22, 2]})",
                "[[6, 0], [7, 0], [7, 7], [6, 7]], [[6, 8], [7, 8], [7, 14], [6, 14]]"),
          chart(stage.scenario.level.terrain, art) {
        chart.observe(stage.simulation);
    }

    void carryOut(const GiveOrder& order) {
        for (stage.run(1, {order}); stage.simulation.state().orders.size() > 0; stage.run(1)) {
            chart.observe(stage.simulation);
        }
        chart.observe(stage.simulation);
    }

    void openDoor() { carryOut({stage["hero"], OrderKind::Interact, stage["door"]}); }

    std::vector<std::string_view> markers() const {
        std::vector<std::string_view> pictures;
        for (const ChartMarker& marker : markersOn(chart, {stage.simulation, {1280, 720}, {}})) {
            pictures.push_back(marker.picture);
        }
        return pictures;
    }

    Colour colourAt(Vec2 point) const {
        const Vec2 cell = chart.toCells(point);
        return chart.colourOf(static_cast<int>(cell.x), static_cast<int>(cell.y));
    }

    Stage stage;
    Chart chart;
};

TEST(Chart, UncoversTheRoomAndTheFacesOfItsWallsButNothingBehindThem) {
    const Explorer explorer;

    EXPECT_TRUE(explorer.chart.isUncovered({1.2, 1.2}));
    EXPECT_TRUE(explorer.chart.isUncovered({6.1, 3}));
    EXPECT_GT(explorer.colourAt({6.1, 3}).red, 2 * explorer.colourAt({5, 3}).red);
    EXPECT_FALSE(explorer.chart.isUncovered({7.2, 3}));
    EXPECT_FALSE(explorer.chart.isUncovered({8, 7.5}));
    EXPECT_FALSE(explorer.chart.isUncovered({-50, 900}));
    EXPECT_LT(explorer.chart.uncoveredArea().max.x, 7);
}

TEST(Chart, SeesThroughADoorAsItOpensAndOnlySoFar) {
    Explorer explorer;
    explorer.chart.takeChanges();
    EXPECT_FALSE(explorer.chart.takeChanges());
    explorer.openDoor();

    EXPECT_TRUE(explorer.chart.isUncovered({14, 7.5}));
    EXPECT_FALSE(explorer.chart.isUncovered({21, 7.5}));
    EXPECT_TRUE(explorer.chart.takeChanges()->contains(explorer.chart.toCells({14, 7.5})));
}

TEST(Chart, RemembersPlacesAndThingsButNotWhereEnemiesAre) {
    Explorer explorer;
    EXPECT_THAT(explorer.markers(), UnorderedElementsAre("door", "item", "enemy"));

    explorer.openDoor();
    explorer.carryOut({explorer.stage["hero"], OrderKind::MoveTo, {}, {20, 7}});
    EXPECT_THAT(explorer.markers(), UnorderedElementsAre("door", "item", "goal"));

    explorer.chart.forget();
    EXPECT_THAT(explorer.markers(), UnorderedElementsAre());
}

TEST(Chart, OfAPaintedMapHasItsGroundsAndSeesPastWhatIsNoWall) {
    const Box bounds{{}, {24, 14}};
    const SceneryStyles styles{.grounds = {{.colour = {0, 1, 0}, .secondColour = {0, 1, 0}}}};
    Scenery scenery{.styles = std::make_shared<SceneryStyles>(styles),
                    .bounds = bounds,
                    .grounds = CellGrid::covering(bounds, 1)};
    scenery.walls.resize(scenery.grounds.cells.size());
    scenery.walls[scenery.grounds.indexOf(6, 9)] = true;
    const Explorer explorer({.scenery = std::make_shared<Scenery>(scenery)});

    EXPECT_EQ(explorer.colourAt({3, 3}).red, 0);
    EXPECT_GT(explorer.colourAt({3, 3}).green, explorer.colourAt({6.5, 3}).green);
    EXPECT_TRUE(explorer.chart.isUncovered({10, 3.5}));
    EXPECT_FALSE(explorer.chart.isUncovered({10, 11.5}));
}

TEST(Chart, OfTheLargestMapStillFitsATexture) {
    const Chart chart({.bounds = {{-1000, 0}, {mapSideLimit - 1000, 3}}}, {});
    EXPECT_LT(chart.columns(), 1100);
    EXPECT_GT(chart.rows(), 2);
}

TEST(Chart, TellsWaterPitsAndCrawlwaysFromFloorAndFromEachOther) {
    const auto block = [](double left) {
        return std::vector<Polygon>{Box{{left, 1}, {left + 2, 3}}.corners()};
    };
    const Chart chart(
        {.bounds = {{}, {10, 4}}, .water = block(2), .pits = block(4), .crawlways = block(6)}, {});

    std::vector<Colour> colours;
    for (const double x : {1, 3, 5, 7}) {
        const Vec2 cell = chart.toCells({x, 2});
        const Colour colour = chart.colourOf(static_cast<int>(cell.x), static_cast<int>(cell.y));
        EXPECT_THAT(colours, testing::Not(testing::Contains(colour))) << x;
        colours.push_back(colour);
    }
}

TEST(Chart, OfAMapThatHasGrownUncoversTheSameGround) {
    const Explorer explorer;
    Chart grown({.bounds = {{-10, -5}, {40, 30}}}, {});
    grown.uncoverAs(explorer.chart);

    EXPECT_TRUE(grown.isUncovered({3, 7.5}));
    EXPECT_FALSE(grown.isUncovered({9, 7.5}));
    EXPECT_FALSE(grown.isUncovered({-7, 2.5}));
    EXPECT_LT(distance(grown.uncoveredArea().min, explorer.chart.uncoveredArea().min), 0.01);
}

TEST(ExploredText, RestoresAChartAndDoesNothingIfItIsDamaged) {
    const Journeyer player;
    const Terrain terrain{.bounds = {{0, 0}, {24, 14}}};
    Chart explored(terrain, {});
    explored.observe(player.simulation);
    const std::string text = explored.uncovered();

    Chart loaded(terrain, {});
    const std::string blank = loaded.uncovered();
    const std::string size = text.substr(0, text.find(':') + 1);
    for (const std::string& bad :
         {std::string(), size, "1" + text, text + "1d", size + "5", size + "-1d",
          size + "99999999999999999999d", text.substr(0, text.size() - 1) + "z"}) {
        loaded.uncover(bad);
        EXPECT_EQ(loaded.uncovered(), blank) << bad;
    }

    loaded.uncover(text);
    EXPECT_EQ(loaded.uncovered(), text);
    EXPECT_TRUE(loaded.isUncovered({8, 7}));
    EXPECT_FALSE(loaded.isUncovered({22, 7}));
}

}  // namespace
}  // namespace cinderpath
