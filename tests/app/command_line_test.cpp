/// The real program, run as a user would run it.
#include <gmock/gmock.h>
#include <pugixml.hpp>

#include "app/headless.h"
#include "io/json/json_forms.h"
#include "io/text_file.h"
#include "support/program.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

const std::string yard = sourceFolder() / "tests" / "window" / "yard.tmj";
const std::string tour = sourceFolder() / "tests" / "scenarios" / "tour";

void expectBadInput(const Outcome& outcome, const std::string& message) {
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.output, "");
    EXPECT_THAT(outcome.errors, HasSubstr(message));
}

TEST(SheetCommand, WritesAPictureWithNoDisplay) {
    const ScratchFolder folder;
    const std::string file = folder.path() / "a sheet.png";

    EXPECT_EQ(
        runHeadless({"sheet", "hero", "--weapon", "bow", "--clip", "attack", "-o", file}).status,
        0);
    EXPECT_GT(std::filesystem::file_size(file), 50'000);
}

TEST(SheetCommand, RefusesWhatItCannotDrawAndWritesNothing) {
    const ScratchFolder folder;
    const std::string file = folder.path() / "sheet.png";

    expectBadInput(runHeadless({"sheet", "heroe", "-o", file}), "unknown model 'heroe'");
    expectBadInput(runHeadless({"sheet", "hero", "--clip", "fly", "-o", file}),
                   "unknown clip 'fly'");
    expectBadInput(runHeadless({"sheet", "hero", "--weapon", "door", "-o", file}),
                   "unknown weapon model");
    expectBadInput(runHeadless({"sheet", "door", "--weapon", "bow", "-o", file}),
                   "no bone 'left_hand'");
    expectBadInput(runHeadless({"sheet", "hero", "--scale", "9", "-o", file}), "from 0.5 to 4");
    expectBadInput(runHeadless({"sheet", "hero", "-o", folder.path() / "hero.json"}),
                   "must end in .png");
    expectBadInput(runHeadless({"sheet", "door", "-o", folder.path() / "no" / "door.png"}),
                   "door.png");
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(PathCommand, PrintsOneLineOfJsonAndNothingElse) {
    const Outcome outcome = runHeadless({"path", yard, "--from=8.5,8.5", "--to=9.5,12.5"});
    const JsonDocument answer("output", outcome.output);

    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(answer.root()["reached"].boolean());
    EXPECT_NEAR(answer.root()["length"].number(), 5.2, 0.1);
    EXPECT_EQ(readPoint(answer.root()["points"].elements().back()), (Vec2{9.5, 12.5}));
    EXPECT_GT(answer.root()["search_us"].number(), 0);
}

TEST(PathCommand, AnswersEveryQueryAndExitsWithOneIfAnyHasNoPath) {
    const ScratchFolder folder;
    const std::string queries =
        folder.write("q.csv", "start_x,start_y,goal_x,goal_y\n8,9,20,6\n10,10.5,2,9\n8,9,9,9\n");
    const Outcome outcome = runHeadless({"path", yard, "--queries", queries});

    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(
        outcome.output,
        testing::MatchesRegex("(\\{\"reached\": false[^\n]*\n){2}\\{\"reached\": true[^\n]*\n"));
}

TEST(PathCommand, TakesTheWaysOfMovingOfTheHeroOrOfTheKindNamed) {
    const std::string map = sourceFolder() / "maps/undercroft.tmj";
    const auto intoThePool = [&map](const std::string& kind) {
        return runHeadless({"path", map, "--from=13,24", "--to=4.5,27.5", "--kind", kind});
    };

    EXPECT_EQ(runHeadless({"path", map, "--from=13,24", "--to=4.5,27.5"}).status, 0);
    EXPECT_EQ(intoThePool("brute").status, 1);
    EXPECT_EQ(intoThePool("barrel").status, 2);
}

TEST(InspectCommand, AnswersEachPointInPixels) {
    const Outcome outcome =
        runHeadless({"inspect", "--at=400,500", "--at=-5,70", "--at=100,100", yard});
    const JsonDocument answer("output", outcome.output);
    const std::vector<JsonNode> points = answer.root()["at"].elements();

    EXPECT_EQ(readPoint(answer.root()["start"]), (Vec2{408, 408}));
    EXPECT_TRUE(points.at(0)["solid"].boolean());
    EXPECT_TRUE(points.at(1)["solid"].boolean());
    EXPECT_FALSE(points.at(2)["solid"].boolean());
}

TEST(TestCommand, TellsWhatHappensInTheTour) {
    const Outcome outcome = runHeadless({"test", "--tell", tour});

    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output, HasSubstr("hero picked up potion"));
    EXPECT_THAT(outcome.output, testing::EndsWith("4 passed, 0 failed\n"));
}

TEST(TestCommand, TwoProcessesWriteTheSameTrace) {
    const ScratchFolder folder;
    const std::string scenarios = sourceFolder() / "tests" / "scenarios" / "bodies";
    runHeadless({"test", scenarios, "--trace", folder.path() / "first"});
    runHeadless({"test", scenarios, "--trace", folder.path() / "second"});

    const std::string trace = readTextFile(folder.path() / "first");
    EXPECT_GT(trace.size(), 100'000);
    EXPECT_TRUE(trace == readTextFile(folder.path() / "second"));
}

TEST(TestCommand, AFailureIsOneABadFileIsTwoAndBothReachTheReport) {
    const ScratchFolder folder;
    const std::string failing = folder.write(
        "a <&> \"b\".json",
        R"({"map": ["."], "seconds": 1, "expect": [{"eventually": {"event": "died"}}]})");
    const Outcome failed = runHeadless({"test", failing, "--failures", folder.path()});
    EXPECT_EQ(failed.status, 1);
    EXPECT_THAT(failed.output, HasSubstr(R"({"event": "died"})"));

    folder.write("broken.json", "{");
    const std::string report = folder.path() / "report.xml";
    EXPECT_EQ(
        runHeadless({"test", folder.path(), tour, "--junit", report, "--failures", folder.path()})
            .status,
        2);

    pugi::xml_document xml;
    ASSERT_TRUE(xml.load_file(report.c_str()));
    EXPECT_EQ(xml.select_nodes("//testcase").size(), 6);
    EXPECT_EQ(xml.select_nodes("//testcase[error]").size(), 1);
    EXPECT_EQ(xml.select_node("//testcase[failure]").node().attribute("name").value(), failing);
}

TEST(BadInput, GetsAMessageAndStatusTwo) {
    const ScratchFolder folder;
    const std::string broken = folder.write("broken.tmj", "{\n  \"width\": }");

    expectBadInput(runHeadless({"play", "lost.tmj"}), "lost.tmj: cannot read it: No such file");
    expectBadInput(runHeadless({"inspect", broken}), "broken.tmj: line 2, column 12");
    expectBadInput(runHeadless({"play", yard}), "no display");
    expectBadInput(runHeadless({}), "no display");
    expectBadInput(runHeadless({"play", yard, "--spawn", "99,1"}), "off the map");
    expectBadInput(runHeadless({"play", yard, "--size", "1280"}), "--size: expected a size");
    expectBadInput(runHeadless({"play", yard, "--quality", "hihg"}),
                   "--quality: unknown quality 'hihg'");
    expectBadInput(runHeadless({"path", yard}), "--from");
    expectBadInput(runHeadless({"path", yard, "--from=1", "--to=2,2"}), "--from: expected a point");
    expectBadInput(runHeadless({"path", yard, "--from=2,2", "--to=2,2", "--radius", "nan"}),
                   "--radius");
    expectBadInput(runHeadless({"test", folder.path()}), "no scenarios");
    expectBadInput(runHeadless({"test", broken, "--trace", broken}), "would be overwritten");
    const std::string mine = folder.write("mine.json", readTextFile(tour + "/1_pick_up.json"));
    expectBadInput(runHeadless({"test", "--junit", mine, tour}), "would be overwritten");
    expectBadInput(runHeadless({"test", "--trace", mine, tour}), "would be overwritten");
    expectBadInput(runHeadless({"test", tour, "--trace", mine + "l", "--junit", mine + "l"}),
                   "of its own");
    EXPECT_THAT(runHeadless({"test", mine, mine}).output, HasSubstr("1 passed"));
    expectBadInput(runHeadless({"dance"}), "dance");
    expectBadInput(runHeadless({"paly", yard}), "did you mean 'play'?");
    expectBadInput(runHeadless({yard}), "put a command before a file");
    expectBadInput(
        Program({"env", "CINDERPATH_HOME=/nowhere", CINDERPATH_PROGRAM, "test", tour}).wait(),
        "/nowhere/data");
}

}  // namespace
}  // namespace cinderpath
