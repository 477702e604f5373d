/// The file of best scores.
#include "io/settings/scores_file.h"

#include <gmock/gmock.h>

#include "io/text_file.h"
#include "support/files.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

TEST(ScoresFile, KeepsTheGreaterOfEach) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "new/scores.json";
    EXPECT_EQ(readBestScores(file), BestScores{});

    writeBestScores(file, {{"horde", 50}, {"pit", 9}});
    writeBestScores(file, {{"horde", 20}, {"pit", 10}});
    EXPECT_EQ(readBestScores(file), (BestScores{{"horde", 50}, {"pit", 10}}));
}

TEST(ScoresFile, IsSetAsideIfDamagedAndLeftAloneIfNewer) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.write("scores.json", "{oops");
    writeBestScores(file, {{"horde", 1}});
    EXPECT_EQ(readTextFile(folder.path() / "scores.json.damaged"), "{oops");

    folder.write("scores.json", R"({"format": 2})");
    EXPECT_THAT(inputErrorOf([&] { writeBestScores(file, {{"horde", 2}}); }), HasSubstr("newer"));
    EXPECT_EQ(readTextFile(file), R"({"format": 2})");
}

}  // namespace
}  // namespace cinderpath
