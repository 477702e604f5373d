/// The real game, with and without a sound device.
#include <algorithm>

#include <gmock/gmock.h>

#include "support/hearing.h"
#include "window/running_game.h"

namespace cinderpath {
namespace {

/// Plays the yard, with OpenAL held to one driver.
std::vector<std::string> playWith(const Home& home, const std::string& driver,
                                  const std::string& settings = "") {
    std::vector<std::string> words = home.command({"play", yard()});
    words.insert(std::ranges::find(words, CINDERPATH_PROGRAM),
                 {"ALSOFT_DRIVERS=" + driver,
                  "ALSOFT_CONF=" + home.folder.write("alsoft.conf", settings).string()});
    return words;
}

TEST(Sound, WithNoDeviceTheGamePlaysAfterOneNotice) {
    const Home home;
    std::vector<std::string> words = playWith(home, "none");
    words.insert(words.end(), {"--frames", "10"});
    const Outcome outcome = Program(words).wait();

    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output, testing::HasSubstr("frame_ms"));
    EXPECT_THAT(outcome.errors, testing::MatchesRegex("[^\n]*there is no sound device[^\n]*\n"));
}

TEST(Sound, AMapIsHeardOnceItIsEntered) {
    const Home home;
    const std::string file = home.folder.write("mix.wav", "");
    Program game(
        playWith(home, "wave", "[general]\nsample-type=int16\ndither=false\n[wave]\nfile=" + file));

    constexpr std::size_t pastHeader = 100;
    EXPECT_TRUE(waitUntil(
        [&] { return readBytes(file).find_first_not_of('\0', pastHeader) != std::string::npos; }));

    game.askToEnd();
    EXPECT_EQ(game.wait().errors, "");
}

}  // namespace
}  // namespace cinderpath
