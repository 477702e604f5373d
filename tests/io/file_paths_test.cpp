#include "io/file_paths.h"

#include <gtest/gtest.h>

#include "support/files.h"

namespace cinderpath {
namespace {

TEST(FileFinder, ListsAFolderOnlyOnce) {
    const ScratchFolder folder;
    const std::filesystem::path sky = folder.write("art/sky.png", "");
    FileFinder finder;
    EXPECT_EQ(finder.resolve(folder.path(), "Art/SKY.png"), sky);

    const std::filesystem::path sea = folder.write("art/sea.png", "");
    EXPECT_EQ(finder.resolve(folder.path(), "art/SEA.png"), folder.path() / "art/SEA.png");
    EXPECT_EQ(resolvePath(folder.path(), "art/SEA.png"), sea);
}

TEST(FileFinder, TakesTheVerySpellingOfAFolderThatHasATwin) {
    const ScratchFolder folder;
    folder.write("art/sky.png", "");
    const std::filesystem::path sky = folder.write("Art/sky.png", "");

    EXPECT_EQ(resolvePath(folder.path(), "Art/SKY.png"), sky);
}

}  // namespace
}  // namespace cinderpath
