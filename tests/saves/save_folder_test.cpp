/// The files of a slot, through damage, a full disk, a later release and a killed process.
#include "io/saves/save_folder.h"

#include <csignal>
#include <thread>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/rng.h"
#include "io/text_file.h"
#include "support/files.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

/// About the size of a real one, and told from others by its level.
std::string saveNumbered(int number) {
    return sealSave({.area = "road", .level = number},
                    R"("padding": ")" + std::string(200'000, 'x') + '"');
}

class SaveSlots : public testing::Test {
protected:
    /// The levels of the latest and the backup, with 0 for one that is not sound.
    std::pair<int, int> levels() const {
        const SlotCopies copies = folder.look("a");
        return {copies.latest.verdict.summary.level, copies.backup.verdict.summary.level};
    }

    std::string errorOfWriting(int number) const {
        return inputErrorOf([&] { folder.write("a", saveNumbered(number)); });
    }

    std::size_t fileCount() const {
        return std::distance(std::filesystem::directory_iterator(scratch.path() / "saves"), {});
    }

    ScratchFolder scratch;
    SaveFolder folder{scratch.path() / "saves"};
};

TEST_F(SaveSlots, KeepTheOneBefore) {
    EXPECT_EQ(folder.look("a").latest.verdict.health, SaveHealth::Missing);
    for (const int number : {1, 2, 3}) {
        folder.write("a", saveNumbered(number));
        EXPECT_EQ(levels(), std::pair(number, number - 1));
    }
    EXPECT_EQ(fileCount(), 2);
}

TEST_F(SaveSlots, OneIsSetAsideForAnotherGameOrAnEarlierMomentButNotForALaterOne) {
    const auto setsAside = [this](Ticks played, std::uint32_t game) {
        const std::string refuge = std::to_string(played) + "-" + std::to_string(game);
        folder.setAside("a", sealSave({.played = played, .game = game}, R"("b": 1)"), refuge);
        return folder.look(refuge).latest.verdict.summary.level == 9;
    };
    folder.write("a", sealSave({.level = 9, .played = 500, .game = 7}, R"("b": 1)"));

    EXPECT_FALSE(setsAside(600, 7));
    EXPECT_TRUE(setsAside(400, 7));
    EXPECT_TRUE(setsAside(600, 8));
}

TEST_F(SaveSlots, OneThatIsCutShortAnywhereSaysSoAndLeavesTheBackup) {
    folder.write("a", saveNumbered(1));
    folder.write("a", saveNumbered(2));

    const std::string whole = saveNumbered(2);
    for (const std::size_t length : {0UL, 1UL, 30UL, 70UL, 150UL, 9999UL, whole.size() - 1}) {
        scratch.write("saves/a.json", whole.substr(0, length));
        EXPECT_EQ(folder.look("a").latest.verdict.cause, "it is damaged: it has been cut short");
        EXPECT_EQ(levels(), std::pair(0, 1));
    }
}

TEST_F(SaveSlots, OneWrongBitIsNoticed) {
    std::string text = saveNumbered(1);
    text[text.size() / 2] = 'y';
    EXPECT_EQ(judgeSave(text).cause, "it is damaged: its checksum is wrong");
}

TEST_F(SaveSlots, ADamagedOneDoesNotBecomeTheBackup) {
    folder.write("a", saveNumbered(1));
    folder.write("a", saveNumbered(2));
    scratch.write("saves/a.json", "{");

    folder.write("a", saveNumbered(3));
    EXPECT_EQ(levels(), std::pair(3, 1));
}

TEST_F(SaveSlots, TheBackupStandsInForOneThatACrashTookAway) {
    scratch.write("saves/a.backup.json", saveNumbered(1));
    scratch.write("saves/a.tmp", saveNumbered(2));
    EXPECT_EQ(levels(), std::pair(1, 0));

    folder.write("a", saveNumbered(3));
    EXPECT_EQ(levels(), std::pair(3, 1));
    EXPECT_EQ(fileCount(), 2);
}

TEST_F(SaveSlots, ANewerFormatIsRefusedAndLeftUntouched) {
    const std::string newer =
        "{\n  \"save\": \"cinderpath\",\n  \"format\" : 2,\n  \"anew\": []\n}";
    EXPECT_EQ(judgeSave(newer).cause,
              "format 2 is from a later release; this one reads up to format 1");

    for (const char* name : {"saves/a.backup.json", "saves/a.json"}) {
        scratch.write("saves/a.json", saveNumbered(1));
        scratch.write("saves/a.backup.json", saveNumbered(1));
        const std::filesystem::path file = scratch.write(name, newer);

        EXPECT_THAT(errorOfWriting(2), HasSubstr("a.json: a later release has saved here"));
        EXPECT_EQ(readBinaryFile(file), newer);
        EXPECT_EQ(fileCount(), 2);
    }
}

TEST_F(SaveSlots, AFullDiskIsReportedAndBothCopiesSurvive) {
    folder.write("a", saveNumbered(1));
    folder.write("a", saveNumbered(2));

    rlimit usual{};
    ASSERT_EQ(getrlimit(RLIMIT_FSIZE, &usual), 0);
    const rlimit tight{.rlim_cur = 50'000, .rlim_max = usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &tight), 0);
    const std::string error = errorOfWriting(3);
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    EXPECT_THAT(error, HasSubstr("a.json: cannot write it: File too large"));
    EXPECT_EQ(levels(), std::pair(2, 1));
    EXPECT_EQ(fileCount(), 2);
}

/// Has a child save over and over from that number on, and kills it so long after its first save
/// has begun. Gives the last that it reported as written, or `first - 1`.
int killWhileSaving(const SaveFolder& folder, int first, std::chrono::microseconds delay) {
    std::array<int, 2> ends{};
    EXPECT_EQ(pipe(ends.data()), 0);
    const pid_t child = fork();
    if (child < 0) {
        throw std::runtime_error("cannot fork");
    }
    if (child == 0) {
        close(ends[0]);
        for (int done = first - 1;; ++done) {
            const std::string next = saveNumbered(done + 1);
            if (write(ends[1], &done, sizeof done) < 0 ||
                inputErrorOf([&] { folder.write("a", next); }) != "no error") {
                _exit(1);
            }
        }
    }

    close(ends[1]);
    int done = 0;
    EXPECT_GT(read(ends[0], &done, sizeof done), 0);
    std::this_thread::sleep_for(delay);
    kill(child, SIGKILL);

    int status = 0;
    waitpid(child, &status, 0);
    EXPECT_TRUE(WIFSIGNALED(status));
    while (read(ends[0], &done, sizeof done) > 0) {
    }
    close(ends[0]);
    return done;
}

TEST_F(SaveSlots, KillingTheProcessDuringTwoHundredSavesNeverLosesOneThatWasFinished) {
    folder.write("a", saveNumbered(1));

    Rng rng(1);
    for (int round = 0; round < 200; ++round) {
        const std::chrono::microseconds delay(rng.next() % 4000);
        const int finished = killWhileSaving(folder, levels().first + 1, delay);

        const SlotCopies copies = folder.look("a");
        ASSERT_TRUE(copies.latest.isSound()) << "round " << round;
        ASSERT_GE(copies.latest.verdict.summary.level, finished);
        ASSERT_NE(copies.backup.verdict.health, SaveHealth::Damaged);
    }
}

}  // namespace
}  // namespace cinderpath
