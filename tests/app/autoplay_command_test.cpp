/// Short runs, on walkthroughs of their own. `tests/CMakeLists.txt` has the runs of the whole act.
#include <gmock/gmock.h>

#include "io/json/json_document.h"
#include "io/text_file.h"
#include "support/program.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string firstKill = R"(
    {"do": "take", "item": "sword"},
    {"do": "clear", "points": [[24, 61.4], [30, 62]], "until": "first_ghoul"})";

class AutoplayCommand : public testing::Test {
protected:
    /// It takes these steps on the road, and gives up after 15 s on any.
    Outcome play(const std::string& steps, std::vector<std::string> arguments = {}) const {
        const std::string plan = R"({"attributes": ["vigour"], "weapons": ["sword"]})";
        folder.write("campaign/walkthrough.json",
                     R"({"manner": {"reaction": 0.2, "lapses": 0, "aim_error": 0,
                                    "drinks_below": 0.5, "deaths": 1, "patience": 15},
                         "lines": {"blade": )" +
                         plan + R"(, "bow": )" + plan + R"(, "storm": )" + plan +
                         R"(}, "legs": [{"area": "road", "steps": [)" + steps + "]}]}");
        arguments.insert(arguments.begin(),
                         {CINDERPATH_PROGRAM, "autoplay", "--headless", "--data", folder.path()});
        return Program(arguments).wait();
    }

    ScratchFolder folder;
};

TEST_F(AutoplayCommand, SaysWhereAndAtWhatItIsStuck) {
    const Outcome outcome = play(firstKill + R"(, {"do": "use", "thing": "imps_hoard"})");

    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, HasSubstr("LOST by being stuck for 0:15 in road at "));
    EXPECT_THAT(outcome.output, HasSubstr("use imps_hoard, at line 5"));
    EXPECT_THAT(outcome.output, HasSubstr("(legs[0].steps[2])"));
    EXPECT_EQ(outcome.errors, "");
}

TEST_F(AutoplayCommand, ReportsAsJsonAndTakesItsLineFromTheSeed) {
    const Outcome outcome = play(firstKill, {"--json", "--seed", "5", "--difficulty", "wanderer"});
    const JsonDocument document("report", outcome.output);
    const JsonNode report = document.root();

    EXPECT_EQ(report["line"].text(), "storm");
    EXPECT_EQ(report["difficulty"].text(), "wanderer");
    EXPECT_FALSE(report["won"].boolean());
    ASSERT_EQ(report["areas"].size(), 1U);
    EXPECT_EQ(report["areas"].element(0)["area"].text(), "road");
    EXPECT_EQ(report["total"]["kills"].number(), 1);
    EXPECT_EQ(report["total"]["deaths"].number(), 0);
    EXPECT_GT(report["total"]["seconds"].number(), 15);
}

TEST_F(AutoplayCommand, ItsRecordingReplaysWithNoBot) {
    const std::string file = folder.path() / "bot.rec";
    play(firstKill, {"--record", file});
    const Outcome replay =
        Program({CINDERPATH_PROGRAM, "replay", "--verify", "--data", folder.path(), file}).wait();

    EXPECT_THAT(readTextFile(file), HasSubstr("first_ghoul"));
    EXPECT_EQ(replay.status, 0) << replay.output << replay.errors;
    EXPECT_THAT(replay.output, testing::StartsWith("SAME "));
}

TEST_F(AutoplayCommand, NamesThePlaceOfAFaultInTheWalkthrough) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {R"({"do": "use", "thing": "toll_levre"})", "did you mean 'toll_lever'?"},
        {R"({"do": "clear", "points": [[1, 1]], "until": "qqq"})", "nothing called 'qqq'"},
        {R"({"do": "use"})", "'use' needs 'thing'"},
        {R"({"do": "go", "points": [[1, 1]], "item": "bow"})", "'go' makes no use of 'item'"},
        {R"({"do": "take", "item": "ghoul"})", "'ghoul' is not an item"},
        {R"({"do": "strike", "thing": "thief", "item": "cinder"})", "'cinder' is not a weapon"},
        {R"({"do": "fly"})", "unknown verb 'fly'"}};

    for (const auto& [step, cause] : faults) {
        const Outcome outcome = play(step);
        EXPECT_EQ(outcome.status, 2) << step;
        EXPECT_EQ(outcome.output, "");
        EXPECT_THAT(outcome.errors, HasSubstr("walkthrough.json: line 3"));
        EXPECT_THAT(outcome.errors, HasSubstr("(legs[0].steps[0]"));
        EXPECT_THAT(outcome.errors, HasSubstr(cause));
    }
}

TEST_F(AutoplayCommand, RefusesBadOptionsBeforeItStarts) {
    for (const Outcome& outcome :
         {play(firstKill, {"--line", "axe"}), play(firstKill, {"--difficulty", "easy"}),
          play(firstKill, {"--seed", "-1"}), play(firstKill, {"--screenshot", "a.png"}),
          play(firstKill, {"--record", folder.path() / "missing" / "bot.rec"})}) {
        EXPECT_EQ(outcome.status, 2);
        EXPECT_EQ(outcome.output, "");
        EXPECT_NE(outcome.errors, "");
        EXPECT_THAT(outcome.errors, Not(HasSubstr("internal error")));
    }
}

}  // namespace
}  // namespace cinderpath
