/// Maps mean the same after the real Tiled has read and written them.
#include <gmock/gmock.h>

#include "app/designer_folder.h"
#include "io/text_file.h"
#include "support/map_account.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

class ThroughTiled : public testing::Test {
protected:
    void SetUp() override {
        if (Program({"sh", "-c", "command -v tiled"}).wait().status != 0) {
            GTEST_SKIP() << "Tiled is not installed; scripts/test installs it";
        }
    }

    /// It goes beside the original, so that their relative paths are alike. Tiled is given a home
    /// of its own, where it finds no export options and spoils no settings.
    void expectTheSameAfterExport(const fs::path& map,
                                  const std::vector<std::string>& options = {}) {
        const fs::path exported = fs::path(map).replace_extension(".exported.json");
        std::vector<std::string> words{"env", "-u", "DISPLAY", "QT_QPA_PLATFORM=offscreen"};
        for (const char* name : {"HOME=", "XDG_CONFIG_HOME=", "XDG_DATA_HOME=", "XDG_CACHE_HOME=",
                                 "XDG_RUNTIME_DIR="}) {
            words.push_back(name + home.path().string());
        }
        words.insert(words.end(), {"LC_ALL=C.UTF-8", "tiled"});
        words.insert(words.end(), options.begin(), options.end());
        words.insert(words.end(), {"--export-map", "json", map, exported});

        const Outcome outcome = Program(words).wait();
        ASSERT_EQ(outcome.status, 0) << outcome.errors;
        EXPECT_THAT(readTextFile(exported), testing::HasSubstr("tiledversion"));
        EXPECT_THAT(accountOfMap(map), testing::StartsWith("start"));
        EXPECT_EQ(accountOfMap(exported), accountOfMap(map)) << map;
    }

    ScratchFolder home;
};

TEST_F(ThroughTiled, EveryShippedMapMeansTheSame) {
    const ScratchFolder copy;
    fs::copy(sourceFolder() / "maps", copy.path() / "maps", fs::copy_options::recursive);
    fs::create_directory(copy.path() / "assets");
    fs::copy(sourceFolder() / "assets/tilesets", copy.path() / "assets/tilesets");

    int count = 0;
    for (const fs::path& map : fs::directory_iterator(sourceFolder() / "maps")) {
        if (map.extension() == ".tmj") {
            expectTheSameAfterExport(copy.path() / "maps" / map.filename());
            ++count;
        }
    }
    EXPECT_GE(count, 4);
}

TEST_F(ThroughTiled, TheStarterMeansTheSameEvenWithAllThatItNamesFoldedIn) {
    const DesignerFolder folder;

    expectTheSameAfterExport(folder.map);
    expectTheSameAfterExport(
        folder.map, {"--embed-tilesets", "--detach-templates", "--resolve-types-and-properties"});
}

}  // namespace
}  // namespace cinderpath
