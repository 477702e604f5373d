#include "io/recording/crash_folder.h"

#include <gmock/gmock.h>

#include "support/files.h"

namespace cinderpath {
namespace {

class CrashFolder : public testing::Test {
protected:
    std::filesystem::path crashAs(const std::string& name) const {
        const CrashClaim claim(folder, name);
        return scratch.write(claim.recording(), "played");
    }

    ScratchFolder scratch;
    std::filesystem::path folder = scratch.path() / "crashes";
};

TEST_F(CrashFolder, TellsOfTheLatestCrashOnce) {
    EXPECT_EQ(takeNewCrash(folder), std::nullopt);
    const std::filesystem::path first = crashAs("1");
    const std::filesystem::path second = crashAs("2");

    EXPECT_EQ(takeNewCrash(folder), second);
    EXPECT_EQ(takeNewCrash(folder), std::nullopt);
    EXPECT_TRUE(exists(first) && exists(second));
}

TEST_F(CrashFolder, DoesNotTakeARunningGameForACrash) {
    const CrashClaim running(folder, "0");
    scratch.write(running.recording(), "being played");
    EXPECT_EQ(takeNewCrash(folder), std::nullopt);

    running.withdraw();
    EXPECT_TRUE(is_empty(folder));
}

TEST_F(CrashFolder, ForgetsACrashBeforeAnythingWasPlayed) {
    remove(crashAs("1"));
    EXPECT_EQ(takeNewCrash(folder), std::nullopt);
    EXPECT_TRUE(is_empty(folder));
}

TEST_F(CrashFolder, DeletesOnlyTheOldestCrashes) {
    const CrashClaim running(folder, "0");
    scratch.write(running.recording(), "being played");
    const std::filesystem::path notes = scratch.write(folder / "0.txt", "the player's own");
    std::vector<std::filesystem::path> crashes;
    crashes.reserve(crashesKept + 1);
    for (std::size_t count = 0; count <= crashesKept; ++count) {
        crashes.push_back(crashAs(std::to_string(100 + count)));
    }

    takeNewCrash(folder);
    EXPECT_FALSE(exists(crashes[0]));
    EXPECT_TRUE(exists(crashes[1]) && exists(running.recording()) && exists(notes));
}

}  // namespace
}  // namespace cinderpath
