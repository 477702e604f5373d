#include <set>
#include <sstream>

#include <SFML/Graphics/Image.hpp>
#include <gmock/gmock.h>

#include "app/designer_folder.h"
#include "io/json/json_document.h"
#include "io/text_file.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view bogImp =
    R"({"name": "Bog imp", "model": "imp", "radius": 0.3, "speed": 3, "health": 9})";

std::set<fs::path> projectFilesIn(const fs::path& folder) {
    std::set<fs::path> files{"cinderpath.tiled-project"};
    for (const auto& entry : fs::recursive_directory_iterator(folder / "templates")) {
        if (entry.is_regular_file()) {
            files.insert(entry.path().lexically_relative(folder));
        }
    }
    return files;
}

/// Another compiler may round a few pixels the other way.
bool lookAlike(const fs::path& a, const fs::path& b) {
    sf::Image first;
    sf::Image second;
    if (!first.loadFromFile(a) || !second.loadFromFile(b) || first.getSize() != second.getSize()) {
        return false;
    }

    const std::size_t count = std::size_t{4} * first.getSize().x * first.getSize().y;
    std::size_t difference = 0;
    for (std::size_t index = 0; index < count; ++index) {
        difference += std::abs(first.getPixelsPtr()[index] - second.getPixelsPtr()[index]);
    }
    return difference < count / 4;
}

/// The note's checksums of pictures differ for the same reason.
std::string comparableText(const fs::path& file) {
    std::istringstream lines(readTextFile(file));
    std::string text;
    for (std::string line; std::getline(lines, line);) {
        text += line.starts_with(R"("templates/pictures/)") ? "" : line + '\n';
    }
    return text;
}

std::vector<std::string> staleFiles(const fs::path& committed, const fs::path& fresh) {
    std::vector<std::string> stale;
    std::set<fs::path> others = projectFilesIn(committed);
    for (const fs::path& file : projectFilesIn(fresh)) {
        if (others.erase(file) == 0) {
            stale.push_back("missing: " + file.string());
        } else if (file.extension() == ".png"
                       ? !lookAlike(committed / file, fresh / file)
                       : comparableText(committed / file) != comparableText(fresh / file)) {
            stale.push_back("changed: " + file.string());
        }
    }
    for (const fs::path& file : others) {
        stale.push_back("left over: " + file.string());
    }
    return stale;
}

/// Does as Tiled does: it puts the map in double quotes, and then splits the line at the spaces
/// that are outside any.
Outcome runAsTiled(std::string_view command, const fs::path& map, const std::string& path = "") {
    const JsonDocument project(map.parent_path() / "cinderpath.tiled-project");
    std::string line;
    for (const JsonNode& each : project.root()["commands"].elements()) {
        if (each["name"].text() == command) {
            line = each["command"].text() + " " + each["arguments"].text();
        }
    }
    line.replace(line.find("%mapfile"), 8, '"' + map.string() + '"');

    std::vector<std::string> words{
        "env", "-u", "DISPLAY", "-C", map.parent_path(), "PATH=" + path + ":/usr/bin:/bin", ""};
    bool isQuoted = false;
    for (const char letter : line) {
        if (letter == '"') {
            isQuoted = !isQuoted;
        } else if (letter == ' ' && !isQuoted) {
            words.emplace_back();
        } else {
            words.back() += letter;
        }
    }
    return Program(words).wait();
}

TEST(ProjectCommand, WritesTheProjectThatIsCommitted) {
    const ScratchFolder home;
    for (const char* part : {"data", "assets"}) {
        fs::create_directory_symlink(sourceFolder() / part, home.path() / part);
    }
    const Outcome outcome =
        Program({"env", "CINDERPATH_HOME=" + home.path().string(), CINDERPATH_PROGRAM, "project"})
            .wait();
    ASSERT_EQ(outcome.status, 0) << outcome.errors;

    EXPECT_THAT(staleFiles(sourceFolder() / "maps", home.path() / "maps"), testing::IsEmpty())
        << "Run 'build/cinderpath project'. It keeps what was made or changed by hand, so delete "
           "any such file first.";
}

TEST(ProjectCommand, StalenessIsSeenInFilesThatAreMissingChangedOrLeftOver) {
    const ScratchFolder copy;
    fs::copy(sourceFolder() / "maps", copy.path(), fs::copy_options::recursive);
    remove(copy.path() / "templates/items/bow.tj");
    copy.write("templates/items/maul.tj", "{}");
    copy.write("templates/items/spoon.tj", "{}");
    copy_file(copy.path() / "templates/pictures/bone_key.png",
              copy.path() / "templates/pictures/iron_key.png",
              fs::copy_options::overwrite_existing);

    EXPECT_THAT(
        staleFiles(copy.path(), sourceFolder() / "maps"),
        testing::ElementsAre("missing: templates/items/bow.tj", "changed: templates/items/maul.tj",
                             "changed: templates/pictures/iron_key.png",
                             "left over: templates/items/spoon.tj"));
}

TEST(ProjectCommand, AddsTheKindsOfTheFolderItselfAndOfOthersThatAreGiven) {
    const DesignerFolder folder;
    folder.scratch.write(folder.path / "pawns/bog_imp.json", bogImp);
    folder.scratch.write("shared/pawns/fen_imp.json", bogImp);

    const Outcome outcome =
        runHeadless({"project", folder.path, "--data", folder.scratch.path() / "shared"});

    EXPECT_EQ(outcome.errors, "");
    EXPECT_TRUE(exists(folder.path / "templates/monsters/bog_imp.tj"));
    EXPECT_THAT(readTextFile(folder.path / "cinderpath.tiled-project"),
                AllOf(HasSubstr("bog_imp"), HasSubstr("fen_imp")));
    EXPECT_THAT(readTextFile(folder.path / "templates/cinderpath.sh"),
                HasSubstr("shared --data ."));
}

TEST(ProjectCommand, RefusesAFileAsItsFolder) {
    const ScratchFolder folder;
    const Outcome outcome = runHeadless({"project", folder.write("map.tmj", "mine")});

    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr("expected a folder"));
}

TEST(TiledCommands, FindTheMapWhateverIsInItsPath) {
    const DesignerFolder folder;
    fs::path place = folder.path;
    for (const char* name : {"été  $HOME; `x` *", R"(the "old keep" maps)", R"(6" tiles)"}) {
        rename(std::exchange(place, folder.scratch.path() / name), folder.scratch.path() / name);
        const fs::path map = place / (name + std::string(".tmj"));
        copy_file(place / "first.tmj", map);

        const Outcome checked = runAsTiled("Check", map);
        EXPECT_EQ(checked.status, 0) << checked.errors;
        EXPECT_THAT(checked.errors, Not(HasSubstr("warning")));
        for (const char* command : {"Play", "Play from the selected object"}) {
            EXPECT_THAT(
                runAsTiled(command, map).errors,
                HasSubstr(map.string() + ": cannot be played, because there is no display"));
        }
    }
}

TEST(TiledCommands, LookForTheGameOnThePathWhenTheFolderComesFromElsewhere) {
    const DesignerFolder folder;
    const fs::path script = folder.path / "templates/cinderpath.sh";
    std::string text = readTextFile(script);
    folder.scratch.write(script, text.insert(text.find("program=") + 8, "/gone"));

    EXPECT_THAT(runAsTiled("Check", folder.map, "/nowhere").errors,
                HasSubstr("The game was not found"));
    EXPECT_EQ(runAsTiled("Check", folder.map, fs::path(CINDERPATH_PROGRAM).parent_path()).status,
              0);
}

TEST(PlayFromObject, NamesAnObjectThatIsNotThere) {
    const Outcome outcome =
        runHeadless({"play", sourceFolder() / "assets/starter.tmj", "--from-object", "999"});

    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr("starter.tmj: there is no object 999"));
}

}  // namespace
}  // namespace cinderpath
