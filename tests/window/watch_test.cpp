/// `test --watch`, and the keys that pause and change the speed, in the real window.
#include <gmock/gmock.h>

#include "io/text_file.h"
#include "window/running_game.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

/// With a speed of 1 the walker is late.
constexpr std::string_view race = R"({
  "matrix": {"$speed": [1, 4]},
  "map": ["#######", "#.....#", "#######"], "seconds": 2,
  "entities": [{"name": "walker", "kind": "dummy", "at": [1.5, 1.5], "speed": "$speed"}],
  "steps": [{"time": 0, "actor": "walker", "order": "move_to", "to": [5.5, 1.5]}],
  "expect": [{"eventually": {"event": "arrived"}}]
})";

class WatchedInTheWindow : public testing::Test {
protected:
    Outcome watch(std::vector<std::string> options, std::vector<std::string> pressed) {
        const std::filesystem::path picture = home.folder.path() / "frame.png";
        remove(picture);
        options.insert(options.begin(), {"test", file, "--watch", "--screenshot", picture});
        Program program(home.command(options));
        EXPECT_TRUE(waitUntil([&] { return exists(picture); }));

        pointAtPixel({5, 300});
        pressed.insert(pressed.begin(), "key");
        pressed.emplace_back("Escape");
        xdotool(pressed);

        Outcome outcome = program.wait();
        EXPECT_TRUE(lastFrame.loadFromFile(picture));
        return outcome;
    }

    /// Inside the verdict's sign, beside its word.
    sf::Color colourOfVerdict() const { return lastFrame.getPixel(340, 34); }

    Home home;
    std::string file = home.folder.write("race.json", race);
    sf::Image lastFrame;
};

TEST_F(WatchedInTheWindow, PrintsWhatAnUnwatchedRunDoesWhateverIsPressed) {
    const Outcome unwatched = Program(home.command({"test", file, "--tell"})).wait();
    ASSERT_THAT(unwatched.output, HasSubstr("1 passed, 1 failed"));

    const std::vector<std::string> busy{"p",  "period", "bracketright", "End", "comma",  "m",
                                        "F3", "minus",  "Right",        "f",   "Return", "r"};
    for (const std::vector<std::string>& pressed : {{}, busy}) {
        const Outcome watched = watch({"--tell"}, pressed);
        EXPECT_EQ(watched.status, unwatched.status);
        EXPECT_EQ(watched.output, unwatched.output);
    }
}

TEST_F(WatchedInTheWindow, EndsOnTheVerdictOfTheCaseThatIsChosen) {
    EXPECT_EQ(watch({"--filter", "speed=4"}, {"End"}).status, 0);
    EXPECT_GT(colourOfVerdict().g, colourOfVerdict().r + 20);

    EXPECT_EQ(watch({}, {"Right", "Right", "End"}).status, 1);
    EXPECT_GT(colourOfVerdict().r, colourOfVerdict().g + 20);
}

TEST(PacedPlay, TakesAnOrderFromAPauseAndItsRecordingVerifies) {
    const Home home;
    const std::string recording = home.folder.write("paced.recording", "");
    RunningGame game(home, {"play", home.firstMap(), "--spawn", "8.5,8.5", "--record", recording});

    // Three ticks, and so three moves, however long it then waits.
    xdotool({"key", "p"});
    game.pointAt({9.5, 12.5});
    xdotool({"click", "1", "key", "period", "period", "period"});
    ASSERT_TRUE(waitUntil([&] { return game.heroTrail().size() >= 4; }));
    xdotool({"key", "bracketleft", "bracketright", "bracketright", "sleep", "0.5"});
    EXPECT_EQ(game.heroTrail().size(), 4);

    xdotool({"key", "p"});
    EXPECT_TRUE(game.eventuallyTraces(R"("picked_up")"));
    game.end();
    EXPECT_THAT(Program(home.command({"replay", recording, "--verify"})).wait().output,
                testing::StartsWith("SAME"));
}

}  // namespace
}  // namespace cinderpath
