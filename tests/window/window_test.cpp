/// Play in the real window, on a virtual display.
#include <gmock/gmock.h>

#include "core/geometry.h"
#include "io/json/json_forms.h"
#include "window/running_game.h"

namespace cinderpath {
namespace {

TEST(Window, AClickOnAPotionWalksTheHeroRoundTheWallAndPicksItUp) {
    // A wall from x = 8 to 12 lies between the two.
    const Home home;
    RunningGame game(home, {9.5, 9.5});
    game.clickOn({9.5, 12.5});

    ASSERT_TRUE(game.eventuallyTraces(R"("picked_up", "entity": "hero", "target": "potion")"));
    EXPECT_LT(boundsOf(game.heroTrail()).min.x, 7.71);

    const Outcome outcome = game.end();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.output + outcome.errors, "");
}

TEST(Window, KeysAndButtonsReachTheHero) {
    const Home home;
    RunningGame game(home, {13.5, 6.5});
    game.pointAt({15.5, 6.5});

    xdotool({"keydown", "shift", "click", "1", "keyup", "shift"});
    ASSERT_TRUE(game.eventuallyTraces(R"("order": "fire", "result": "done")"));
    EXPECT_EQ(game.heroTrail().size(), 1);

    xdotool({"keydown", "ctrl", "click", "1", "keyup", "ctrl", "key", "x"});
    ASSERT_TRUE(game.eventuallyTraces(R"("order": "follow", "result": "replaced")"));

    game.clickOn({15.5, 6.5});
    EXPECT_TRUE(game.eventuallyTraces(R"("opened", "entity": "hall_door")"));
}

TEST(Window, AKeySteersAndQueuedClicksWaitTheirTurn) {
    const Home home;
    RunningGame game(home, {8.5, 8.5});

    xdotool({"key", "a"});
    ASSERT_TRUE(game.eventuallyTraces(R"("order": "walk", "result": "replaced")"));
    EXPECT_GT(game.heroTrail().size(), 1);

    game.pointAt({5.5, 8.5});
    xdotool({"keydown", "c", "click", "1", "keydown", "shift", "click", "1", "keyup", "shift",
             "keyup", "c"});
    ASSERT_TRUE(game.eventuallyTraces(R"("order": "fire", "result": "done")"));
    EXPECT_THAT(game.trace(), testing::HasSubstr(R"("order": "move_to", "result": "done")"));
}

TEST(Window, SpaceLeapsAndKicksInTheStyleThatTheSettingsName) {
    const Home home;
    home.writeSettings(R"({"format": 1, "kick": "normal"})");
    RunningGame game(home, {9, 9.5});
    game.pointAt({11, 11.5});

    xdotool({"key", "p", "space", "period"});
    ASSERT_TRUE(game.eventuallyTraces(R"("leapt", "entity": "hero")"));
    xdotool({"key", "space", "p"});
    ASSERT_TRUE(game.eventuallyTraces(R"("landed", "entity": "hero")"));

    // Keeping the angle would have carried it 1.8 tiles along the wall.
    EXPECT_NEAR(game.heroTrail().back().x, 9, 0.3);
    EXPECT_NEAR(game.heroTrail().back().y, 7, 0.3);
}

TEST(Window, TheDebugKeyTintsTheFloorWithTheNavmesh) {
    const auto bluenessOfFloor = [](bool pressesKey) {
        const Home home;
        RunningGame game(home, {8.5, 8.5});
        game.pointAt({8.5, 7.5});
        xdotool({"key", pressesKey ? "F3" : "F4", "click", "3"});
        EXPECT_TRUE(game.eventuallyTraces(R"("fired", "entity": "hero")"));
        game.end();

        const sf::Color floor = game.lastFrame().getPixel(900, 500);
        return floor.b - floor.r;
    };

    EXPECT_LT(bluenessOfFloor(false), 15);
    EXPECT_GT(bluenessOfFloor(true), 30);
}

TEST(Window, AfterAResizeClicksStillLandAndTheBagIsWhereItIsDrawn) {
    const Home home;
    RunningGame game(home, {9.5, 13.5});
    game.resize({1024, 640});

    game.clickOn({9.5, 12.5});
    ASSERT_TRUE(game.eventuallyTraces(R"("picked_up", "entity": "hero", "target": "potion")"));

    pointAtPixel({406, 604});
    xdotool({"click", "3"});
    EXPECT_TRUE(game.eventuallyTraces(R"("dropped", "entity": "hero")"));

    game.end();
    const sf::Color globe = game.lastFrame().getPixel(174, 600);
    EXPECT_GT(globe.r, 2 * globe.b);
}

TEST(Window, ThatIsTooSmallForAnyPanelPlaysOnOnceItHasGrown) {
    const Home home;
    RunningGame game(home, {"play", home.firstMap(), "--level", "5"});
    for (const Vec2 size : {Vec2{1, 1}, {600, 2}, {2, 600}, {90, 60}}) {
        game.resize(size);
        pointAtPixel({0, 0});
        for (const char* key : {"i", "k", "h", "j", "Tab", "F1", "F3", "Escape"}) {
            xdotool({"key", key, "sleep", "0.1", "key", key});
        }
    }

    game.resize({1280, 720});
    game.clickOn({9.5, 12.5});
    EXPECT_TRUE(game.eventuallyTraces(R"("picked_up")"));
    EXPECT_EQ(game.end().status, 0);
}

TEST(Window, FramesPrintsAMedianAndItsQualityWhateverIsStored) {
    const Home home;
    home.writeSettings(R"({"format": 1, "quality": "low"})");
    const Outcome outcome = Program(home.command({"play", yard(), "--frames", "3"})).wait();
    const JsonDocument answer("output", outcome.output);

    EXPECT_EQ(outcome.status, 0);
    EXPECT_GT(answer.root()["frame_ms"].number(), 0);
    EXPECT_EQ(answer.root()["quality"].text(), "high");
    EXPECT_THAT(
        Program(home.command({"play", "--frames", "1", "--quality", "medium"})).wait().output,
        testing::HasSubstr(R"("quality": "medium")"));
}

TEST(Window, AnIconThatIsNotThereIsAWarning) {
    const Home home;
    home.replaceInGameFile("data/weapons/sword.json", R"("slash")", R"("slosh")");
    const Outcome outcome = Program(home.command({"play", "--frames", "1"})).wait();

    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.errors, testing::HasSubstr("icons/slosh.svg"));
}

}  // namespace
}  // namespace cinderpath
