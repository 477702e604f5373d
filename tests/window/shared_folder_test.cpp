/// A designer's folder in the real window.
#include <gmock/gmock.h>

#include "window/running_game.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

TEST(SharedFolder, ItsPlaceIsOnTheTitleAndARecordingOfItFollowsTheFolder) {
    const Home home;
    const ScratchFolder work;
    const std::filesystem::path folder = work.path() / "barrow";
    const std::string recording = work.path() / "fight.recording";
    copy(sourceFolder() / "examples/frost_barrow", folder,
         std::filesystem::copy_options::recursive);

    RunningGame game(home, {"play", "--data", folder, "--record", recording});
    xdotool({"key", "Return", "keydown", "w"});
    EXPECT_TRUE(game.eventuallyTraces(R"("status": "chilled")"));
    xdotool({"keyup", "w"});
    EXPECT_EQ(game.end().errors, "");

    const auto verify = [&](std::vector<std::string> words) {
        words.insert(words.end(), {"replay", recording, "--verify"});
        return Program(home.command(words)).wait();
    };
    EXPECT_THAT(verify({}).output,
                AllOf(StartsWith("DIFFERS"), HasSubstr("recorded with --data barrow"),
                      HasSubstr("kind rime_wight")));

    const std::filesystem::path moved = work.path() / "moved";
    rename(folder, moved);
    EXPECT_THAT(verify({"--data", moved}).output, StartsWith("SAME"));
    EXPECT_THAT(verify({}).errors, HasSubstr("recorded with --data barrow"));
}

}  // namespace
}  // namespace cinderpath
