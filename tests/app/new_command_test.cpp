#include <gmock/gmock.h>

#include "app/designer_folder.h"
#include "io/json/json_document.h"
#include "io/text_file.h"
#include "support/map_account.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

using testing::AllOf;
using testing::HasSubstr;

void expectTheStarterWithNoFinding(const fs::path& map) {
    const Outcome checked = runHeadless({"check", map, "--json"});

    EXPECT_EQ(checked.status, 0) << checked.errors;
    EXPECT_THAT(checked.output, testing::Not(HasSubstr("severity")));
    EXPECT_EQ(accountOfMap(map), accountOfMap(sourceFolder() / "assets/starter.tmj"));
}

long entriesIn(const fs::path& folder) {
    return std::distance(fs::directory_iterator(folder), {});
}

TEST(NewCommand, MakesAFolderThatNeedsNothingOutsideItself) {
    const DesignerFolder folder;
    const fs::path moved = folder.scratch.path() / "moved";
    rename(folder.path, moved);

    expectTheStarterWithNoFinding(moved / "first.tmj");
    const std::vector<fs::path> sources = loadWithShippedData(moved / "first.tmj").sources;
    EXPECT_THAT(sources, testing::Contains(moved / "templates/markers/hero.tj"));
    for (const fs::path& source : sources) {
        EXPECT_THAT(source.string(), testing::StartsWith(moved.string()));
    }
    EXPECT_THAT(readTextFile(moved / "cinderpath.tiled-session"),
                HasSubstr(R"("project": "cinderpath.tiled-project")"));
    EXPECT_THAT(folder.made.output, AllOf(HasSubstr("cinderpath play '"), HasSubstr("tiled '")));
}

TEST(NewCommand, ItsMapWarnsOfATokenThatIsPaintedAsATile) {
    const DesignerFolder folder;
    const JsonDocument ghoul(folder.path / "templates/monsters/ghoul.tj");
    const int tile = 1000 + ghoul.root()["object"].integerOr("gid", 0, 0, 1'000'000);
    std::string text = readTextFile(folder.map);
    folder.scratch.write(folder.map, text.replace(text.find(" 9,"), 2, std::to_string(tile)));

    EXPECT_THAT(loadWithShippedData(folder.map).warnings,
                testing::ElementsAre(HasSubstr("'ghoul' is painted on a tile layer")));
}

TEST(NewCommand, WritesAMapAloneWithOnlyItsPalette) {
    const ScratchFolder folder;
    for (const char* name : {"cave.tmj", "den.JSON"}) {
        EXPECT_EQ(runHeadless({"new", folder.path() / "sub" / name}).status, 0);
        expectTheStarterWithNoFinding(folder.path() / "sub" / name);
    }

    EXPECT_EQ(entriesIn(folder.path() / "sub"), 3);
}

TEST(NewCommand, GivesAnotherMapThePaletteAndTemplatesOfTheProjectAroundIt) {
    const DesignerFolder folder;
    const fs::path map = folder.path / "maps/second.tmj";

    EXPECT_EQ(runHeadless({"new", map}).status, 0);
    expectTheStarterWithNoFinding(map);
    EXPECT_THAT(readTextFile(map), HasSubstr("../templates/markers/hero.tj"));
    EXPECT_EQ(entriesIn(map.parent_path()), 1);
}

TEST(NewCommand, WritesNothingIfAnyNameIsTaken) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {".", "first.tmj"},
        {".", "cinderpath.tiled-project"},
        {".", "templates/items/bow.tj"},
        {"mine", "mine"},
        {"cave.tmj", "cave.tmj"},
        {"cave.tmj", "tilesets/palette.tsj"},
        {"cave.tmj", "tilesets/palette.png"}};
    for (const auto& [argument, taken] : cases) {
        const ScratchFolder folder;
        const fs::path file = folder.write(taken, "mine");
        const Outcome outcome = runHeadless({"new", folder.path() / argument});

        EXPECT_EQ(outcome.status, 2) << taken;
        EXPECT_THAT(outcome.errors, HasSubstr("already, so nothing was written"));
        EXPECT_EQ(readTextFile(file), "mine");
        EXPECT_EQ(entriesIn(folder.path()), 1) << taken;
    }
}

TEST(NewCommand, RefusesToNameAMapAsXml) {
    const ScratchFolder folder;

    EXPECT_THAT(runHeadless({"new", folder.path() / "cave.tmx"}).errors, HasSubstr("in .tmj"));
    EXPECT_EQ(entriesIn(folder.path()), 0);
}

}  // namespace
}  // namespace cinderpath
