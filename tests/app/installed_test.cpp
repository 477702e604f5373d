/// The game as it is installed and packed, run far from the checkout.
#include <gmock/gmock.h>

#include "io/overlay/overlay_files.h"
#include "io/text_file.h"
#include "support/program.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;

using testing::HasSubstr;
using testing::Not;

class Installed : public testing::Test {
protected:
    /// Moved as soon as it is installed, to a name that a shell would trip on.
    void install() const {
        const fs::path first = scratch.path() / "first";
        const Outcome outcome =
            Program({CINDERPATH_CMAKE, "--install", buildFolder(), "--prefix", first}).wait();
        ASSERT_EQ(outcome.status, 0) << outcome.errors;
        rename(first, prefix);
    }

    /// The one file that `cpack` makes with that generator.
    fs::path pack(const std::string& generator, const std::string& ending) const {
        const Outcome outcome = Program({CINDERPATH_CPACK, "-G", generator, "-B", scratch.path(),
                                         "--config", buildFolder() / "CPackConfig.cmake"})
                                    .wait();
        EXPECT_EQ(outcome.status, 0) << outcome.output << outcome.errors;
        for (const fs::path& file : fs::directory_iterator(scratch.path())) {
            if (file.extension() == ending) {
                return file;
            }
        }
        return {};
    }

    Outcome runAs(const fs::path& program, std::vector<std::string> words) const {
        words.insert(words.begin(), {"env", "--chdir", scratch.path(), "-u", "CINDERPATH_HOME",
                                     "-u", "DISPLAY", "XDG_CACHE_HOME=/nowhere", program});
        return Program(words).wait();
    }

    Outcome runInstalled(std::vector<std::string> words) const {
        return runAs(prefix / "bin" / "cinderpath", std::move(words));
    }

    void expectTourToPassUnder(const fs::path& top) const {
        const Outcome outcome =
            runAs(top / "bin" / "cinderpath",
                  {"test", top / "share/games/cinderpath/tests/scenarios/tour"});
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        EXPECT_THAT(outcome.output, HasSubstr("4 passed"));
    }

    ScratchFolder scratch;
    fs::path prefix = scratch.path() / "my games' folder";
    fs::path files = prefix / "share" / "games" / "cinderpath";
};

TEST_F(Installed, ServesTestersDesignersArtistsAndTranslators) {
    install();
    expectTourToPassUnder(prefix);

    const std::vector<std::vector<std::string>> commands{{"check", files / "maps" / "camp.tmj"},
                                                         {"new", "keep"},
                                                         {"check", "keep/first.tmj"},
                                                         {"sheet", "door", "-o", "door.png"},
                                                         {"strings"}};
    for (const std::vector<std::string>& command : commands) {
        const Outcome outcome = runInstalled(command);
        EXPECT_EQ(outcome.status, 0) << command.front() << ": " << outcome.output << outcome.errors;
    }

    const std::string launcher = readTextFile(scratch.path() / "keep/templates/cinderpath.sh");
    EXPECT_THAT(launcher, HasSubstr(" folder/bin/cinderpath"));
}

TEST_F(Installed, IsNotChangedByACommandThatWasGivenNoFolder) {
    install();
    for (const std::vector<std::string>& command :
         {std::vector<std::string>{"project"}, {"palette"}, {"strings", "--write"}}) {
        const Outcome outcome = runInstalled(command);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.errors, HasSubstr("would change the installed game"));
    }
}

TEST_F(Installed, ReadsItsOwnDataThoughItIsRunByALink) {
    install();
    const fs::path link = scratch.path() / "link";
    create_symlink(prefix / "bin" / "cinderpath", link);
    scratch.write(files / "data" / "rules.json", "broken");

    const Outcome outcome = runAs(link, {"inspect", files / "maps" / "camp.tmj"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr((files / "data" / "rules.json").string()));
}

TEST_F(Installed, NamesWhatIsMissingAndNeverTakesTheCheckoutsInstead) {
    install();
    for (const char* part : {"data", "maps", "assets", "fonts/bold.otf"}) {
        rename(files / part, files / "aside");
        const Outcome outcome = runInstalled({"test", files / "tests/scenarios/tour"});
        rename(files / "aside", files / part);

        EXPECT_EQ(outcome.status, 2) << part;
        EXPECT_EQ(outcome.output, "");
        EXPECT_THAT(outcome.errors,
                    HasSubstr((files / part).string() + ": this part of the game is missing"));
    }
}

TEST_F(Installed, GivesItsVersionWithNoFilesAtAll) {
    install();
    remove_all(prefix / "share");

    const Outcome outcome = runInstalled({"--version"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output, testing::MatchesRegex("cinderpath [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST_F(Installed, HasAValidDesktopEntryAndItsIcon) {
    install();
    const fs::path entry = prefix / "share/applications/cinderpath.desktop";

    const Outcome verdict = Program({"desktop-file-validate", entry}).wait();
    EXPECT_EQ(verdict.status, 0);
    EXPECT_EQ(verdict.output, "");
    EXPECT_THAT(readTextFile(entry), HasSubstr("\nIcon=cinderpath\n"));
    EXPECT_TRUE(exists(prefix / "share/icons/hicolor/scalable/apps/cinderpath.svg"));
}

TEST_F(Installed, RunsFromTheTarball) {
    const fs::path tarball = pack("TGZ", ".gz");
    create_directory(prefix);
    ASSERT_EQ(Program({"tar", "-xf", tarball, "--strip-components=1", "-C", prefix}).wait().status,
              0);
    expectTourToPassUnder(prefix);
}

TEST_F(Installed, RunsFromTheDebianPackageWhichNeedsOnlyLibraries) {
    const fs::path package = pack("DEB", ".deb");
    const std::string needs = Program({"dpkg-deb", "--field", package, "Depends"}).wait().output;
    for (const char* library : {"libsfml-graphics", "libsfml-audio", "libchipmunk", "librecast",
                                "librsvg2", "libgl1-mesa-dri"}) {
        EXPECT_THAT(needs, HasSubstr(library));
    }
    EXPECT_THAT(needs, Not(HasSubstr("-dev")));

    ASSERT_EQ(Program({"dpkg-deb", "--extract", package, prefix}).wait().status, 0);
    expectTourToPassUnder(prefix / "usr");
}

}  // namespace
}  // namespace cinderpath
