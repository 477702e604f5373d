#include <gmock/gmock.h>

#include "app/headless.h"
#include "io/text_file.h"
#include "support/program.h"

namespace cinderpath {
namespace {

Outcome writePalette(const std::filesystem::path& folder) {
    return runHeadless({"palette", folder});
}

TEST(PaletteCommand, WritesTheTilesetThatIsCommitted) {
    const ScratchFolder folder;

    EXPECT_EQ(writePalette(folder.path()).status, 0);
    EXPECT_EQ(readTextFile(folder.path() / "palette.tsj"),
              readTextFile(sourceFolder() / "assets/tilesets/palette.tsj"));
    EXPECT_GT(std::filesystem::file_size(folder.path() / "palette.png"), 10'000);
}

TEST(PaletteCommand, MovesNoTileThatMapsMayHaveUsed) {
    const ScratchFolder folder;
    const std::string file = folder.write("palette.tsj", R"({"tiles": [
        {"id": 0, "type": "flagstone"}, {"id": 1, "type": "rime"}, {"id": 2, "type": "wall"}]})");

    EXPECT_EQ(writePalette(folder.path()).status, 0);
    for (const char* tile : {R"("id": 1, "type": "rime")", R"("id": 2, "type": "wall")",
                             R"("id": 3, "type": "earth")"}) {
        EXPECT_THAT(readTextFile(file), testing::HasSubstr(tile));
    }
}

TEST(PaletteCommand, NamesAFolderThatIsNotThere) {
    const ScratchFolder folder;
    const Outcome outcome = writePalette(folder.path() / "nowhere");

    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, testing::HasSubstr("nowhere/palette.png: cannot write it"));
}

}  // namespace
}  // namespace cinderpath
