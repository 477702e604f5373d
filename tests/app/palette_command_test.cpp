#include <gmock/gmock.h>

#include "io/text_file.h"
#include "support/program.h"

namespace cinderpath {
namespace {

Outcome writePalette(const std::filesystem::path& folder) {
    return Program({"env", "-u", "DISPLAY", CINDERPATH_PROGRAM, "palette", folder}).wait();
}

TEST(PaletteCommand, WritesTheTilesetThatIsCommitted) {
    const ScratchFolder folder;

    EXPECT_EQ(writePalette(folder.path()).status, 0);
    EXPECT_EQ(readTextFile(folder.path() / "palette.tsj"),
              readTextFile(sourceFolder() / "assets/tilesets/palette.tsj"));
    EXPECT_GT(std::filesystem::file_size(folder.path() / "palette.png"), 10'000);
}

TEST(PaletteCommand, NamesAFolderThatIsNotThere) {
    const ScratchFolder folder;
    const Outcome outcome = writePalette(folder.path() / "nowhere");

    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, testing::HasSubstr("nowhere/palette.png: cannot write it"));
}

}  // namespace
}  // namespace cinderpath
