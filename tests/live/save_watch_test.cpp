/// The ways in which editors save, and what is not a save.
#include "live/save_watch.h"

#include <fstream>

#include <gmock/gmock.h>

#include "support/files.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr double frame = 1.0 / 60;

/// It has some data, and a map.
class Saving : public testing::Test {
protected:
    Saving()
        : ghoul(folder.write("mod/pawns/ghoul.json", "old")),
          map(folder.write("mod/hall.tmj", "old")),
          watch({root}, {root / "pawns/trace.json"}, FileTime::clock::now()) {
        watch.watchSources({{map, FileTime::clock::now()}});
    }

    /// The first answer in that many frames.
    std::optional<Saves> answerIn(int frames) {
        for (int count = 0; count < frames; ++count) {
            if (std::optional<Saves> saves = watch.update(frame)) {
                return saves;
            }
        }
        return std::nullopt;
    }

    /// The names of the files that have changed, which are then accepted.
    std::vector<std::string> saved() {
        std::vector<std::string> names;
        if (const std::optional<Saves> saves = answerIn(30)) {
            for (const ChangedFile& file : saves->files) {
                names.push_back(file.path.filename());
            }
            watch.accept();
        }
        return names;
    }

    ScratchFolder folder;
    fs::path root = folder.path() / "mod";
    fs::path ghoul;
    fs::path map;
    SaveWatch watch;
};

TEST_F(Saving, IsReportedOnceAndOnlyForWhatWasSaved) {
    EXPECT_FALSE(answerIn(30));
    folder.write(map, "new map");
    EXPECT_THAT(saved(), ElementsAre("hall.tmj"));
    EXPECT_FALSE(answerIn(30));
}

TEST_F(Saving, IsSeenAtTheSameSizeHoweverSoonAfterTheLast) {
    for (int round = 100; round < 300; ++round) {
        folder.write(map, std::to_string(round));
        ASSERT_THAT(saved(), ElementsAre("hall.tmj")) << round;
    }
}

TEST_F(Saving, IsSeenThoughTheFileKeepsItsOldDate) {
    const fs::file_time_type date = last_write_time(map);
    folder.write(map, "new");
    last_write_time(map, date);
    EXPECT_THAT(saved(), ElementsAre("hall.tmj"));
}

TEST_F(Saving, OfTheSameBytesChangesNothing) {
    rename(folder.write("copy", "old"), ghoul);
    EXPECT_THAT(answerIn(30).value().files, IsEmpty());
}

TEST_F(Saving, ByRenamingOverTheFileIsSeenEachTime) {
    for (const char* text : {"one", "two"}) {
        rename(folder.write("mod/hall.tmj.Xq31b", text), map);
        EXPECT_THAT(saved(), ElementsAre("hall.tmj"));
    }
}

TEST_F(Saving, InPiecesIsReportedWhenTheLastHasCome) {
    std::ofstream file(map);
    for (int piece = 0; piece < 20; ++piece) {
        file << "piece" << std::flush;
        ASSERT_FALSE(answerIn(1));
    }
    EXPECT_THAT(saved(), ElementsAre("hall.tmj"));
}

TEST_F(Saving, ThatNeverEndsDoesNotHoldUpTheRest) {
    std::ofstream file(map);
    bool hasAnswered = false;
    for (int piece = 0; piece < 100 && !hasAnswered; ++piece) {
        file << "piece" << std::flush;
        hasAnswered = answerIn(1).has_value();
    }
    EXPECT_TRUE(hasAnswered);
}

TEST_F(Saving, WaitsLongerForAFileThatIsGoneOrEmpty) {
    remove(ghoul);
    EXPECT_FALSE(answerIn(9));
    folder.write(ghoul, "");
    EXPECT_FALSE(answerIn(6));

    folder.write(ghoul, "new");
    const Saves saves = answerIn(6).value();
    ASSERT_EQ(saves.files.size(), 1);
    EXPECT_FALSE(saves.files[0].isGoneOrEmpty);
}

TEST_F(Saving, CoversFilesThatAreAddedDeletedAndPutBack) {
    const fs::path imp = folder.write("mod/Data/Pawns/small/imp.JSON", "new");
    EXPECT_THAT(saved(), ElementsAre("imp.JSON"));
    remove_all(root / "Data");
    EXPECT_THAT(saved(), ElementsAre("imp.JSON"));
    folder.write(imp, "new");
    EXPECT_THAT(saved(), ElementsAre("imp.JSON"));
}

TEST_F(Saving, OfAnythingElseIsNotNoticed) {
    for (const char* name :
         {"pawns/.ghoul.json.swp", "pawns/ghoul.json~", "pawns/ghoul.json.bak", "pawns/4913",
          "pawns/#ghoul.json#", "pawns/.#ghoul.json", "pawns/trace.json", "pawns/shot.png",
          "hall.tmj~", "other.tmj", "other.json", "notes/pawns/ghoul.json"}) {
        folder.write(root / name, "new");
    }
    EXPECT_FALSE(answerIn(30));
}

TEST_F(Saving, IsSeenThroughALinkAndWhenTheLinkIsMoved) {
    const fs::path link = root / "pawns/imp.json";
    create_symlink(folder.write("elsewhere/first", "one"), link);
    EXPECT_THAT(saved(), ElementsAre("imp.json"));
    rename(folder.write("copy", "two"), folder.path() / "elsewhere/first");
    EXPECT_THAT(saved(), ElementsAre("imp.json"));

    remove(link);
    create_symlink(folder.write("elsewhere/second", "six"), link);
    EXPECT_THAT(saved(), ElementsAre("imp.json"));
}

TEST_F(Saving, OfAWholeNewFolderReportsWhatDiffersAndWatchingGoesOn) {
    folder.write("next/pawns/ghoul.json", "old");
    folder.write("next/pawns/imp.json", "new");
    folder.write("next/hall.tmj", "new");
    rename(root, folder.path() / "last");
    rename(folder.path() / "next", root);
    EXPECT_THAT(saved(), ElementsAre("hall.tmj", "imp.json"));

    folder.write("mod/pawns/bat.json", "new");
    EXPECT_THAT(saved(), ElementsAre("bat.json"));
}

TEST_F(Saving, StaysInTheAnswerUntilItIsAcceptedOrUndone) {
    folder.write(ghoul, "broken");
    EXPECT_EQ(answerIn(30).value().files.size(), 1);
    folder.write(map, "new");
    EXPECT_EQ(answerIn(30).value().files.size(), 2);

    folder.write(ghoul, "old");
    const Saves saves = answerIn(30).value();
    EXPECT_TRUE(saves.hasAnyOf({&map, 1}));
    EXPECT_THAT(saves.sorts, IsEmpty());
}

TEST_F(Saving, BetweenTheReadingOfAMapAndItsWatchingIsNotMissed) {
    const FileTime readAt = FileTime::clock::now() - std::chrono::seconds(10);
    watch.watchSources({{folder.write("cellar.tmj", "new"), readAt}});
    EXPECT_THAT(saved(), ElementsAre("cellar.tmj"));
}

TEST(ContentFiles, AreAllThatTheGameShipsButForTiledsOwn) {
    const std::array roots{sourceFolder() / "data", sourceFolder() / "assets"};
    const ContentFiles content = contentFilesUnder(roots);
    for (const fs::path& root : roots) {
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root)) {
            const bool isTileds = entry.path().extension() == ".tmj" ||
                                  *entry.path().lexically_relative(root).begin() == "tilesets";
            if (entry.is_regular_file()) {
                EXPECT_EQ(content.files.contains(entry.path()), !isTileds) << entry.path();
            }
        }
    }
}

}  // namespace
}  // namespace cinderpath
