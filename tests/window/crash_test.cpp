/// What is left when the real program crashes, though nobody asked it to record.
#include <csignal>

#include <gmock/gmock.h>

#include "window/running_game.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

using testing::HasSubstr;

fs::path crashesOf(const Home& home) {
    return home.folder.path() / "state" / "cinderpath" / "crashes";
}

void pickUpThePotion(const RunningGame& game) {
    game.clickOn({9.5, 12.5});
    ASSERT_TRUE(game.eventuallyTraces(R"("picked_up")"));
}

TEST(Crash, LeavesARecordingOfAllThatLedToIt) {
    const Home home;
    RunningGame game(home, Vec2{8.5, 8.5});
    pickUpThePotion(game);
    const Outcome crash = game.endBy(SIGABRT);
    EXPECT_EQ(crash.status, -1) << "the signal still ends it";

    const fs::path recording =
        fs::path(*fs::directory_iterator(crashesOf(home))).replace_extension(".recording");
    EXPECT_THAT(crash.errors, HasSubstr("the game has crashed"));
    EXPECT_THAT(crash.errors, HasSubstr(" replay " + recording.string() + "\n"));

    const Outcome verdict = Program(home.command({"replay", recording, "--verify"})).wait();
    EXPECT_THAT(verdict.output, testing::StartsWith("SAME"));
    EXPECT_THAT(verdict.errors, HasSubstr("as it would after a crash"));

    RunningGame next(home);
    EXPECT_THAT(next.end().errors, HasSubstr("is recorded in " + recording.string()));
    EXPECT_TRUE(exists(recording));
}

TEST(Crash, IsNotMadeOfASittingThatEndsWell) {
    const Home home;
    RunningGame game(home, Vec2{8.5, 8.5});
    pickUpThePotion(game);
    EXPECT_FALSE(is_empty(crashesOf(home)));

    EXPECT_EQ(game.end().status, 0);
    EXPECT_TRUE(is_empty(crashesOf(home)));
}

TEST(Crash, RecordingDoesNotStopAMapThatComesByAPipe) {
    if (!fs::exists("/proc/self")) {
        GTEST_SKIP() << "a pipe has no name here, as in a chroot with no /proc";
    }

    const Home home;
    std::vector<std::string> words{"sh", "-c", R"(map=$1; shift; cat "$map" | "$@")", "sh", yard()};
    std::ranges::copy(home.command({"play", "/dev/stdin", "--frames", "2", "--record",
                                    home.folder.path() / "pipe.recording"}),
                      std::back_inserter(words));

    const Outcome outcome = Program(words).wait();
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
}

TEST(Crash, FolderThatCannotBeWrittenDoesNotStopPlay) {
    const Home home;
    home.folder.write("state/cinderpath/crashes", "a file in the folder's place");
    RunningGame game(home, Vec2{8.5, 8.5});
    pickUpThePotion(game);

    const Outcome outcome = game.end();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.errors, HasSubstr("a crash would leave no recording"));
}

}  // namespace
}  // namespace cinderpath
