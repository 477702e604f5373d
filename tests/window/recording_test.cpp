/// A sitting in the real window, recorded, checked, shown again and made a test.
#include <gmock/gmock.h>

#include "io/text_file.h"
#include "window/running_game.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

TEST(RecordedPlay, VerifiesAcrossTravelAndBecomesAScenarioThatPasses) {
    const Home home;
    const auto run = [&home](const std::vector<std::string>& words) {
        return Program(home.command(words)).wait();
    };
    const std::string recording = home.folder.write("bug.recording", "");

    RunningGame game(home, {"play", "--record", recording});
    xdotool({"key", "Return"});
    ASSERT_TRUE(eventuallyHolds(recording, "first.tmj"));

    // To the title, and from there into the second place.
    xdotool({"key", "Escape", "Up", "Up", "Return", "Down", "Return"});
    ASSERT_TRUE(eventuallyHolds(recording, "second.tmj"));
    game.clickOn({9.5, 12.5});
    ASSERT_TRUE(game.eventuallyTraces(R"("picked_up")"));
    xdotool({"key", "1", "key", "9"});
    ASSERT_TRUE(eventuallyHolds(recording, R"("slot": 9)"));
    game.end();

    const Outcome verdict = run({"replay", recording, "--verify"});
    EXPECT_THAT(verdict.output, testing::ContainsRegex("^SAME [0-9]+ ticks in 2 takes"));
    EXPECT_EQ(verdict.errors, "");

    const std::string scenario = home.folder.path() / "bug.json";
    EXPECT_EQ(run({"replay", recording, "--to-scenario", scenario}).status, 0);
    EXPECT_THAT(readTextFile(scenario), HasSubstr(R"({"event": "picked_up", "entity": "hero")"));
    EXPECT_EQ(run({"test", scenario}).status, 0);

    const Outcome shown = run({"replay", recording, "--take", "2"});
    EXPECT_EQ(shown.status, 0);
    EXPECT_EQ(shown.output + shown.errors, "");
}

TEST(RecordedScenario, IsShownThoughItHasNoHero) {
    const Home home;
    home.folder.write("game/maps/camp.tmj", readTextFile(sourceFolder() / "maps" / "camp.tmj"));
    const std::string picture = home.folder.path() / "frame.png";
    const Outcome outcome =
        Program(home.command({"replay", sourceFolder() / "tests/playthrough/format_1.recording",
                              "--take", "3", "--screenshot", picture}))
            .wait();

    // The game may have changed since, and that is 1.
    EXPECT_THAT(outcome.status, testing::AnyOf(0, 1));
    sf::Image frame;
    ASSERT_TRUE(frame.loadFromFile(picture));
    EXPECT_NE(frame.getPixel(640, 360), frame.getPixel(1270, 10));
}

}  // namespace
}  // namespace cinderpath
