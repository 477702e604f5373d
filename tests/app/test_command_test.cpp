/// `cinderpath test` on many cases: its reports, its choice of cases and its jobs.
#include <array>
#include <cstdlib>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <pugixml.hpp>
#include <unistd.h>

#include "app/headless.h"
#include "io/text_file.h"
#include "support/program.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

const std::string tourFolder = sourceFolder() / "tests" / "scenarios" / "tour";

constexpr std::string_view walledOff = R"({
  "map": ["..#.."], "seconds": 1,
  "entities": [{"name": "hero", "kind": "dummy", "at": [0.5, 0.5]}],
  "steps": [{"time": 0, "actor": "hero", "order": "move_to", "to": [4.5, 0.5]}],
  "expect": [{"eventually": {"event": "arrived", "entity": "hero"}}]
})";

std::vector<fs::path> filesIn(const fs::path& folder) {
    return {fs::directory_iterator(folder), fs::directory_iterator()};
}

/// The rest of the first line that has `label`.
std::string valueAfter(const std::string& label, const std::string& text) {
    const std::size_t start = text.find(label) + label.size();
    return text.substr(start, text.find('\n', start) - start);
}

class TestRunner : public testing::Test {
protected:
    Outcome test(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(),
                         {"env", "-C", work.path(), "-u", "XDG_CACHE_HOME",
                          "HOME=" + home.path().string(), CINDERPATH_PROGRAM, "test"});
        return Program(arguments).wait();
    }

    ScratchFolder home;
    ScratchFolder work;
    std::string failing = work.write("wall.json", walledOff).filename();
};

TEST_F(TestRunner, AFailureExplainsItselfOnTheTerminalAndInJunit) {
    const Outcome outcome = test({failing, "--junit", "report.xml", "--failures", "out/new"});
    const std::string picture = valueAfter("picture: ", outcome.output);
    const std::string recording = valueAfter("recording: ", outcome.output);

    pugi::xml_document xml;
    ASSERT_TRUE(xml.load_file((work.path() / "report.xml").c_str()));
    const std::string reported = xml.select_node("//failure").node().text().get();

    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.errors, "");
    EXPECT_EQ(outcome.output, "FAIL wall.json\n" + reported + "0 passed, 1 failed\n");
    for (const char* part : {"wall.json: line 5", R"("event": "arrived")", "at tick 59",
                             "but no such event", "hero's move_to order ended: unreachable"}) {
        EXPECT_THAT(reported, HasSubstr(part));
    }

    EXPECT_THAT(picture, testing::StartsWith("out/new/wall-"));
    EXPECT_THAT(readTextFile(work.path() / picture), HasSubstr("<svg"));
    EXPECT_THAT(readTextFile(work.path() / recording), HasSubstr("move_to"));
    EXPECT_EQ(xml.select_node("//system-out").node().text().get(),
              "[[ATTACHMENT|" + picture + "]]\n[[ATTACHMENT|" + recording + "]]\n");
}

TEST_F(TestRunner, LeavesNothingBesideTheScenarioAndNothingAtAllForAPass) {
    test({tourFolder, "--failures", "out"});
    test({tourFolder});
    EXPECT_TRUE(fs::is_empty(home.path()));

    test({failing});
    test({"./" + failing});
    EXPECT_EQ(filesIn(work.path()).size(), 1);
    EXPECT_EQ(filesIn(home.path() / ".cache/cinderpath/failures").size(), 2);
}

TEST_F(TestRunner, DeletesTheFilesOfFailuresThatAreMendedAndNoOthers) {
    const auto withExpectations = [this](const std::string& expectations) {
        const std::string_view start = walledOff.substr(0, walledOff.find(R"("expect")"));
        work.write(failing, std::string(start) + R"("expect": [)" + expectations + "]}");
        test({failing, "--failures", "out"});
        return filesIn(work.path() / "out").size();
    };
    const std::string unmet = R"({"eventually": {"event": "arrived"}})";
    test({work.write("other/wall.json", walledOff), "--failures", "out"});

    EXPECT_EQ(withExpectations(unmet + ", " + unmet), 2 + 3);
    EXPECT_EQ(withExpectations(unmet), 2 + 2);
    EXPECT_EQ(withExpectations(R"({"never": {"event": "arrived"}})"), 2);
}

TEST_F(TestRunner, RefusesToWatchWithSeveralJobsOrNoDisplay) {
    const Outcome jobs = test({failing, "--watch", "--jobs", "2"});
    EXPECT_EQ(jobs.status, 2);
    EXPECT_THAT(jobs.errors, HasSubstr("leave out --jobs"));

    const Outcome dark = runHeadless({"test", tourFolder, "--watch"});
    EXPECT_EQ(dark.status, 2);
    EXPECT_EQ(dark.output, "");
    EXPECT_THAT(dark.errors, HasSubstr("--watch: there is no display"));
}

TEST_F(TestRunner, ScenariosOfOneNameKeepApartFromEachOtherAndFromTheTestersFiles) {
    work.write("other/wall.json", walledOff);
    const fs::path own = work.write("out/wall.svg", "mine");

    test({".", "--failures", "out"});
    EXPECT_EQ(filesIn(work.path() / "out").size(), 5);
    EXPECT_EQ(readTextFile(own), "mine");
}

TEST_F(TestRunner, GivesItsVerdictEvenIfThePictureCannotBeSaved) {
    home.write(".cache", "a file, not a folder");
    const Outcome unasked = test({failing});
    EXPECT_EQ(unasked.status, 1);
    EXPECT_THAT(unasked.errors, HasSubstr("name a folder with --failures"));
    EXPECT_THAT(unasked.output, Not(HasSubstr("picture:")));

    const Outcome asked = test({failing, "--failures", failing + "/out"});
    EXPECT_EQ(asked.status, 2);
    EXPECT_THAT(asked.errors, HasSubstr("cannot write it"));
    EXPECT_EQ(asked.output, unasked.output);
}

TEST_F(TestRunner, RefusesBadOptionsBeforeItRunsOrEmptiesAnything) {
    const fs::path earlier = work.write("report.xml", "earlier");
    const std::vector<std::array<std::string, 3>> slips{
        {"--filter", "wal.json", "'wal.json' is in no case's name"},
        {"--shard", "0/2", "expected I/N"},
        {"--jobs", "0", "--jobs"},
        {"--failures", failing, "is not a folder"}};

    for (const auto& [option, value, message] : slips) {
        const Outcome outcome = test({failing, "--junit", earlier, option, value});
        EXPECT_EQ(outcome.status, 2);
        EXPECT_EQ(outcome.output, "");
        EXPECT_THAT(outcome.errors, HasSubstr(message));
    }
    EXPECT_EQ(readTextFile(earlier), "earlier");
}

TEST_F(TestRunner, AShardIsAShareOfWhatTheFilterLeaves) {
    EXPECT_EQ(test({failing, tourFolder, "--filter", "tour/*.json", "--shard", "1/3"}).output,
              "PASS " + tourFolder + "/1_pick_up.json\nPASS " + tourFolder +
                  "/4_interact.json\n2 passed, 0 failed\n");

    const Outcome empty = test({failing, "--shard", "2/2"});
    EXPECT_EQ(empty.status, 0);
    EXPECT_THAT(empty.errors, HasSubstr("more shards than cases"));
}

TEST_F(TestRunner, EachCaseOfAMatrixHasItsOwnVerdictAndPicture) {
    work.write("m.json", R"({
      "matrix": {"$speed": [1, 9], "seed": [1, 2]}, "map": ["....."], "seconds": 1,
      "entities": [{"name": "hero", "kind": "dummy", "at": [0.1, 0.5], "speed": "$speed"}],
      "steps": [{"time": 0, "actor": "hero", "order": "move_to", "to": [4.5, 0.5]}],
      "expect": [{"eventually": {"event": "arrived"}}]})");
    test({"m.json", "--junit", "report.xml", "--failures", "out"});

    pugi::xml_document xml;
    ASSERT_TRUE(xml.load_file((work.path() / "report.xml").c_str()));
    EXPECT_EQ(xml.select_nodes("//testsuite[@tests=4][@failures=2][@errors=0]/testcase").size(), 4);
    EXPECT_EQ(xml.select_nodes("//testcase[@name='m.json[speed=1,seed=2]']/failure").size(), 1);
    EXPECT_EQ(filesIn(work.path() / "out").size(), 4);

    const Outcome last = test({"m.json", "--filter", "speed=9*seed=2"});
    EXPECT_EQ(last.output, "PASS m.json[speed=9,seed=2]\n1 passed, 0 failed\n");
    EXPECT_THAT(last.errors, HasSubstr("warning: m.json"));
}

TEST_F(TestRunner, ManyJobsWriteWhatOneJobDoes) {
    work.write("broken.json", "{");
    const auto outputsWith = [&](const std::string& jobs) {
        const Outcome outcome = test({".", sourceFolder() / "tests/scenarios/bodies", tourFolder,
                                      "--tell", "--trace", "trace", "--jobs", jobs});
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.output, EndsWith(" passed, 2 failed\n"));
        return std::array{outcome.output, outcome.errors, readTextFile(work.path() / "trace"),
                          readTextFile(valueAfter("picture: ", outcome.output)),
                          readTextFile(valueAfter("recording: ", outcome.output))};
    };

    EXPECT_TRUE(outputsWith("1") == outputsWith("8"));
}

TEST_F(TestRunner, ShowsProgressOnATerminalAloneAndWipesIt) {
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal < 0) {
        GTEST_SKIP() << "there are no terminals here, as in a chroot with no /dev/pts";
    }
    ASSERT_TRUE(grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    const Outcome watched = Program({"sh", "-c", R"(TERM=xterm exec "$@" 2>"$0")",
                                     ptsname(terminal), CINDERPATH_PROGRAM, "test", tourFolder})
                                .wait();

    std::string shown;
    for (char letter = 0; read(terminal, &letter, 1) == 1;) {
        shown += letter;
    }
    close(terminal);
    EXPECT_THAT(shown, HasSubstr("\r\x1B[K3/4 done, 0 failed: "));
    EXPECT_THAT(shown, EndsWith("4_interact.json\r\x1B[K"));

    const Outcome piped =
        Program({"env", "TERM=xterm", CINDERPATH_PROGRAM, "test", tourFolder}).wait();
    EXPECT_EQ(piped.errors, "");
    EXPECT_EQ(piped.output, watched.output);
}

}  // namespace
}  // namespace cinderpath
