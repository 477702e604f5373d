/// `--data` in the real program, with a copy of the example folder that has a space in its name.
#include <gmock/gmock.h>

#include "io/text_file.h"
#include "support/program.h"

namespace cinderpath {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class DataOption : public testing::Test {
protected:
    DataOption() {
        copy(sourceFolder() / "examples/frost_barrow", work.path() / "my barrow",
             fs::copy_options::recursive);
    }

    Outcome run(std::vector<std::string> words) const {
        words.insert(words.begin(), {"env", "-C", work.path(), "-u", "DISPLAY",
                                     "XDG_CACHE_HOME=" + work.path().string(), CINDERPATH_PROGRAM});
        return Program(words).wait();
    }

    ScratchFolder work;
    std::string map = "my barrow/maps/barrow.tmj";
    std::string scenario = "my barrow/tests/wand.json";
};

TEST_F(DataOption, TheExampleIsPlayedToItsEndWithNoWarning) {
    const Outcome outcome = run({"test", scenario, "--data", "my barrow"});
    EXPECT_EQ(outcome.status, 0) << outcome.output;
    EXPECT_EQ(outcome.errors, "");
}

TEST_F(DataOption, TheExamplesMapHasNoFinding) {
    const Outcome outcome = run({"check", map, "--data", "my barrow"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output + outcome.errors, Not(HasSubstr("warning:")));
}

TEST_F(DataOption, WhereTheFolderIsChangesNoEvent) {
    const fs::path example = sourceFolder() / "examples/frost_barrow";
    run({"test", scenario, "--data", "my barrow/", "--trace", "copy.jsonl"});
    run({"--data", example, "test", example / "tests/wand.json", "--trace", "shipped.jsonl"});

    const std::string trace = readTextFile(work.path() / "copy.jsonl");
    EXPECT_THAT(trace, HasSubstr(R"("fired", "entity": "west_wight")"));
    EXPECT_TRUE(trace == readTextFile(work.path() / "shipped.jsonl"));
}

TEST_F(DataOption, EveryCommandTakesItBeforeOrAfterItsName) {
    const std::vector<std::vector<std::string>> commands{{},
                                                         {"play"},
                                                         {"test", "x"},
                                                         {"inspect", "x"},
                                                         {"check", "x"},
                                                         {"path", "x"},
                                                         {"replay", "x"},
                                                         {"soak"},
                                                         {"autoplay"},
                                                         {"new", "x"},
                                                         {"render", "x", "-o", "x.png"},
                                                         {"project"},
                                                         {"palette"},
                                                         {"strings"},
                                                         {"sheet", "x", "-o", "x.png"},
                                                         {"sound", "x", "-o", "x.wav"}};
    for (std::vector<std::string> words : commands) {
        words.insert(words.end(), {"--data", "lost"});
        const Outcome after = run(words);
        EXPECT_EQ(after.status, 2);
        EXPECT_EQ(after.errors, "cinderpath: --data: there is no folder 'lost'\n") << words.front();

        std::ranges::rotate(words, words.end() - 2);
        EXPECT_EQ(run(words).errors, after.errors);
    }
}

TEST_F(DataOption, TheFolderNamedLastHasTheLastWord) {
    work.write("slim/pawns/rime_wight.json",
               R"({"name": "A", "radius": 0.3, "speed": 1, "health": 1})");
    work.write("wide/pawns/rime_wight.json",
               R"({"name": "A", "radius": 2, "speed": 1, "health": 1})");
    const auto statusWith = [this](const char* first, const char* second) {
        return run({"--data", first, "path", "--data", second, map, "--kind", "rime_wight",
                    "--from=9.5,6", "--to=9.5,14.5"})
            .status;
    };

    work.write("slim/scenery/grounds.json",
               readTextFile(work.path() / "my barrow/scenery/grounds.json"));
    EXPECT_EQ(statusWith("wide", "slim"), 0);
    EXPECT_NE(statusWith("slim", "wide"), 0);
}

TEST_F(DataOption, ItsModelsSoundsAndGroundsCanBeWrittenOut) {
    EXPECT_EQ(run({"sheet", "icicle_wand", "-o", "wand.png", "--data", "my barrow"}).status, 0);
    EXPECT_EQ(run({"sound", "wight_alert", "-o", "cry.wav", "--data", "my barrow"}).status, 0);
    EXPECT_EQ(run({"sound", "wight_alert", "-o", "cry.wav"}).status, 2);

    const fs::path tileset = work.path() / "my barrow/tilesets/palette.tsj";
    const std::string shipped = readTextFile(tileset);
    remove_all(tileset.parent_path());
    EXPECT_EQ(run({"palette", "--data", "my barrow"}).status, 0);
    EXPECT_EQ(readTextFile(tileset), shipped);
}

TEST_F(DataOption, AMisspeltFolderIsNamedOnce) {
    work.write("my barrow/weapon/club.json", "{}");
    const Outcome outcome = run({"inspect", map, "--data", "my barrow"});

    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.errors,
              "warning: my barrow/weapon: the game does not read this: unknown folder "
              "'weapon'; did you mean 'weapons'?\n");
}

TEST_F(DataOption, AMapOrAScenarioThatNeedsItSaysSo) {
    const auto advice = HasSubstr("add --data 'my barrow'");
    EXPECT_THAT(
        run({"play", map}).errors,
        AllOf(HasSubstr("the class 'icicle_wand' is defined in my barrow/items/icicle_wand.json"),
              advice));
    EXPECT_THAT(run({"test", scenario}).errors, advice);
    EXPECT_THAT(run({"check", map}).errors, advice);
    EXPECT_THAT(run({"play", map, "--data", "./my barrow/"}).errors, Not(HasSubstr("add --data")));
}

TEST_F(DataOption, AFailureSaysHowToRepeatItAndItsRecordingNeedsTheFolderWhereverThatIs) {
    work.write("wight.json", R"({"map": ["....."], "seconds": 2,
        "entities": [{"name": "hero", "kind": "dummy", "at": [0.5, 0.5]},
                     {"name": "wight", "kind": "rime_wight", "at": [4.5, 0.5], "facing": "west"}],
        "expect": [{"never": {"event": "fired"}}]})");
    const Outcome failure = run({"test", "wight.json", "--data", "my barrow", "--failures", "out"});
    EXPECT_THAT(failure.output, HasSubstr("cinderpath test wight.json --data 'my barrow'\n"));

    const std::string lead = "cinderpath replay ";
    const std::size_t start = failure.output.find(lead) + lead.size();
    const std::string recording =
        failure.output.substr(start, failure.output.find(" --data 'my barrow'\n", start) - start);
    rename(work.path() / "my barrow", work.path() / "moved");
    EXPECT_THAT(run({"replay", recording, "--verify", "--data", "moved"}).output,
                StartsWith("SAME"));

    const Outcome without = run({"replay", recording, "--verify"});
    EXPECT_EQ(without.status, 2);
    EXPECT_THAT(without.errors,
                AllOf(HasSubstr("'rime_wight'"), HasSubstr("recorded with --data 'my barrow'")));
}

}  // namespace
}  // namespace cinderpath
