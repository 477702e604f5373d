/// The ways through the menus, in the real window.
#include <gmock/gmock.h>

#include "io/text_file.h"
#include "window/running_game.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* heroFires = R"("fired", "entity": "hero")";

TEST(Title, HearsNoOrdersAndLeadsIntoTheChosenPlace) {
    const Home home;
    home.replaceInGameFile("maps/second.tmj", R"("name": "potion")", R"("name": "other_potion")");
    RunningGame game(home);

    xdotool({"click", "3", "key", "Down", "key", "Return"});
    game.clickOn({9.5, 12.5});

    EXPECT_TRUE(
        game.eventuallyTraces(R"("picked_up", "entity": "hero", "target": "other_potion")"));
    EXPECT_THAT(game.trace(), Not(HasSubstr(heroFires)));
}

TEST(Title, AClickOnQuitEndsTheGameAndSavesNothing) {
    const Home home;
    RunningGame game(home);
    pointAtPixel({320, 535});
    xdotool({"click", "1"});

    const Outcome outcome = game.waitForEnd();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.output + outcome.errors, "");
    EXPECT_FALSE(exists(home.settingsFile()));
}

/// Clicks on the ground, and says whether the hero began to walk there.
bool setsOffWest(RunningGame& game) {
    game.clickOn({2.5, 8.5});
    return game.eventuallyTraces(R"("moved", "entity": "hero")");
}

TEST(Pause, HoldsTheHeroWhileTheOptionsAreChangedAndThenPlayGoesOn) {
    const Home home;
    home.setHero("speed", 0.05);
    RunningGame game(home, {8.5, 8.5});
    ASSERT_TRUE(setsOffWest(game));

    xdotool({"key", "Escape", "Down", "Return", "Left"});
    ASSERT_TRUE(home.eventuallySaves(R"("master_volume": 75)"));
    const std::size_t steps = game.heroTrail().size();

    xdotool({"key", "Left"});
    ASSERT_TRUE(home.eventuallySaves(R"("master_volume": 70)"));
    EXPECT_EQ(game.heroTrail().size(), steps);

    xdotool({"key", "Escape", "Escape"});
    EXPECT_TRUE(waitUntil([&] { return game.heroTrail().size() > steps; }));
}

TEST(Pause, AClickThatClosesItMidWalkLeavesTheGoalAsItWas) {
    const Home home;
    home.setHero("speed", 0.05);
    RunningGame game(home, {8.5, 8.5});
    ASSERT_TRUE(setsOffWest(game));

    // A saved option shows that the game is being held.
    xdotool({"key", "Escape", "Down", "Return", "Left", "Escape"});
    ASSERT_TRUE(home.eventuallySaves(R"("master_volume": 75)"));
    const std::size_t steps = game.heroTrail().size();

    const Vec2 resumeButton{640, 275};
    pointAtPixel(resumeButton);
    xdotool({"click", "1"});
    ASSERT_TRUE(waitUntil([&] { return game.heroTrail().size() > steps + 30; }));
    EXPECT_THAT(game.trace(), Not(HasSubstr(R"("order_ended", "entity": "hero")")));
}

TEST(Keys, OneThatIsBoundInOneRunWorksInTheNext) {
    const Home home;
    RunningGame first(home);
    xdotool({"key", "Down", "Down", "Return", "Up", "Up", "Return", "Return", "q"});
    ASSERT_TRUE(home.eventuallySaves(R"("second_attack": "Q")"));
    first.end();

    RunningGame second(home, {8.5, 8.5});
    second.pointAt({6.5, 8.5});
    xdotool({"key", "q"});
    EXPECT_TRUE(second.eventuallyTraces(heroFires));
}

TEST(FullScreen, TheKeyFillsTheDisplayAndIsRemembered) {
    const Home home;
    RunningGame game(home, {8.5, 8.5});
    xdotool({"key", "F11"});

    EXPECT_TRUE(waitUntil([] { return windowSize().y > 720; }));
    EXPECT_TRUE(home.eventuallySaves(R"("full_screen": true)"));

    xdotool({"key", "F11"});
    EXPECT_TRUE(waitUntil([] { return windowSize() == Vec2{1280, 720}; }));
    EXPECT_EQ(game.end().status, 0);
}

TEST(FullScreen, AKeyThatIsHeldSwitchesOnce) {
    const Home home;
    RunningGame game(home, {8.5, 8.5});
    xdotool({"keydown", "F11"});

    // Settings are saved only once they have stopped changing.
    EXPECT_TRUE(home.eventuallySaves(R"("full_screen": true)"));
    for (int look = 0; look < 8; ++look) {
        xdotool({"sleep", "0.15"});
        EXPECT_GT(windowSize().y, 720);
    }
    xdotool({"keyup", "F11"});
}

TEST(Settings, ADamagedFileIsReportedAndKeptAndTheGameStillPlays) {
    const Home home;
    const std::string damaged = R"({"format": 1, "shake": )";
    home.writeSettings(damaged);
    RunningGame game(home);

    xdotool({"key", "Down", "Down", "Return", "Left"});
    ASSERT_TRUE(home.eventuallySaves(R"("master_volume": 75)"));

    EXPECT_THAT(game.end().errors, HasSubstr("settings.json: line 1, column"));
    EXPECT_EQ(readTextFile(home.settingsFile().string() + ".damaged"), damaged);
}

TEST(Death, EnterStartsTheMapAgain) {
    const Home home;
    home.setHero("health", 1);
    home.replaceInGameFile("maps/first.tmj", R"("type": "health_potion")", R"("type": "ghoul")");
    RunningGame game(home, {9.5, 13.5});

    const std::string death = R"("died", "entity": "hero")";
    ASSERT_TRUE(game.eventuallyTraces(death));
    xdotool({"key", "Return"});
    EXPECT_TRUE(waitUntil([&] { return countOf(death, game.trace()) == 2; }));
}

TEST(Victory, TheCinderHoldsTheGameUntilThePlayerGoesOn) {
    const Home home;
    RunningGame game(home, {4.5, 2.5});
    game.clickOn({2.5, 2.5});
    ASSERT_TRUE(game.eventuallyTraces(R"("picked_up", "entity": "hero", "target": "cinder")"));

    // F would walk and the right button strike, if the game heard them.
    pointAtPixel({900, 300});
    xdotool({"key", "f", "key", "Escape", "click", "3"});
    ASSERT_TRUE(game.eventuallyTraces(heroFires));
    EXPECT_THAT(game.trace(), Not(HasSubstr(R"("order": "move_to")")));
}

TEST(Victory, LeadsOnToTheNextPlace) {
    const Home home;
    home.replaceInGameFile("maps/second.tmj", R"("name": "potion")", R"("name": "other_potion")");
    RunningGame game(home, {4.5, 2.5});
    game.clickOn({2.5, 2.5});
    ASSERT_TRUE(game.eventuallyTraces(R"("picked_up", "entity": "hero", "target": "cinder")"));

    // The potion is one tile east and four south of the next map's start.
    xdotool({"key", "Return"});
    pointAtPixel({688, 552});
    xdotool({"click", "1"});
    EXPECT_TRUE(game.eventuallyTraces(R"("target": "other_potion")"));
}

}  // namespace
}  // namespace cinderpath
