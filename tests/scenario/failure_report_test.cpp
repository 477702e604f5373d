/// What a failure says and shows.
#include <sstream>

#include <gmock/gmock.h>
#include <pugixml.hpp>

#include "scenario/suite/judge_case.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view expectsPickUp =
    R"({"eventually": {"event": "picked_up", "entity": "hero"}})";

/// The hero must go round a wall, and through the gap at [3.5, 2.5], for the potion.
Verdict verdictOn(std::string_view expectations, std::string_view moreEntities = "",
                  std::string_view moreSteps = "") {
    const std::string text = R"({
      "map": ["#######", "#..#..#", "#.....#", "#######"],
      "seconds": 3,
      "entities": [{"name": "hero", "kind": "dummy", "at": [1.5, 1.5]},
                   {"name": "potion", "kind": "health_potion", "at": [5.5, 1.5]})" +
                             std::string(moreEntities) + R"(],
      "steps": [{"time": 0, "actor": "hero", "order": "pick_up", "target": "potion"})" +
                             std::string(moreSteps) + R"(],
      "expect": [)" + std::string(expectations) +
                             "]}";
    return judgeCase({.name = "case", .scenario = scenarioFrom(text)}, {});
}

class ParsedPicture {
public:
    explicit ParsedPicture(const ExplainedFailure& failure) {
        EXPECT_TRUE(svg_.load_string(failure.picture.content.c_str()));
    }

    pugi::xml_node shape(const std::string& role) const {
        return svg_.select_node(("//*[@class='" + role + "']").c_str()).node();
    }

    /// In tiles, as read off the rulers. The first of each number is on the upper one.
    double columnOf(const std::string& role) const {
        const auto mark = [&](const char* query) {
            const pugi::xml_node number = svg_.select_node(query).node();
            return number.attribute("x").as_double() +
                   number.attribute("font-size").as_double() * 0.3;
        };
        const double zero = mark("//text[.='0']");
        return (shape(role).attribute("cx").as_double() - zero) / (mark("//text[.='1']") - zero);
    }

    std::vector<std::string> texts() const {
        std::vector<std::string> all;
        for (const pugi::xpath_node& text : svg_.select_nodes("//text")) {
            all.emplace_back(text.node().text().get());
        }
        return all;
    }

private:
    pugi::xml_document svg_;
};

TEST(FailureReport, APassHasNoEvidence) {
    const Verdict verdict = verdictOn(expectsPickUp);

    EXPECT_EQ(verdict.error, std::nullopt);
    EXPECT_EQ(describeFailures(verdict), "");
    EXPECT_EQ(verdict.recording.content, "");
}

TEST(FailureReport, EachFailureIsShownAsItStoodAtItsOwnTick) {
    const Verdict verdict = verdictOn(R"(
        {"eventually": {"event": "picked_up", "entity": "hero"}, "by": 0.25},
        {"eventually": {"event": "died", "entity": "hero"}})");
    const ExplainedFailure& early = verdict.failures.at(0);
    const ExplainedFailure& late = verdict.failures.at(1);

    EXPECT_THAT(early.moment, HasSubstr("at tick 15 (0.25 s) hero was at [2."));
    EXPECT_THAT(early.moment, HasSubstr("still on its pick_up order"));
    EXPECT_EQ(early.lastMessages.at(0), " 0.00 s  hero was told: pick_up potion");
    EXPECT_THAT(early.lastMessages, Not(Contains(HasSubstr("picked up"))));
    EXPECT_NEAR(ParsedPicture(early).columnOf("body actor"), 2.4, 0.1);
    EXPECT_NEAR(ParsedPicture(early).columnOf("thing"), 5.5, 0.01);

    EXPECT_THAT(late.moment, HasSubstr("at tick 179"));
    EXPECT_THAT(late.lastMessages, Contains(HasSubstr("hero picked up potion")));
    EXPECT_GT(ParsedPicture(late).columnOf("body actor"), 4);
    EXPECT_NEAR(ParsedPicture(late).columnOf("gone"), 5.5, 0.01);
}

TEST(FailureReport, ThePictureHasWallsMeshAndBothPathsAndALegendOfNothingElse) {
    const ParsedPicture picture(verdictOn(R"({"never": {"event": "picked_up"}})").failures.at(0));

    for (const char* role : {"wall", "floor", "navmesh", "planned", "walked", "start", "goal"}) {
        EXPECT_FALSE(picture.shape(role).empty()) << role;
    }
    EXPECT_NEAR(picture.columnOf("start"), 1.5, 0.01);
    EXPECT_TRUE(picture.shape("navmesh cut-off").empty());
    EXPECT_THAT(picture.texts(), Contains("walked by hero"));
    EXPECT_THAT(picture.texts(), Not(Contains("shut door")));
}

TEST(FailureReport, AShutDoorShowsWhatItCutsOffAndWhyTheOrderEnded) {
    const ParsedPicture picture(
        verdictOn(expectsPickUp, R"(, {"name": "d", "kind": "door", "at": [3.5, 2.5]})")
            .failures.at(0));

    EXPECT_FALSE(picture.shape("door shut").empty());
    EXPECT_FALSE(picture.shape("navmesh").empty());
    EXPECT_FALSE(picture.shape("navmesh cut-off").empty());
    EXPECT_THAT(picture.texts(), Contains("hero: pick_up unreachable (shut_door)"));
}

TEST(FailureReport, TellsWhatBecameOfTheTargetButNotOfBystanders) {
    const Verdict verdict =
        verdictOn(expectsPickUp, R"(, {"name": "</text>&", "kind": "dummy", "at": [5.5, 2.5]})",
                  R"(, {"time": 0, "actor": "</text>&", "order": "pick_up", "target": "potion"},
             {"time": 2, "actor": "</text>&", "order": "move_to", "to": [4.5, 1.5]})");
    const ExplainedFailure& failure = verdict.failures.at(0);

    EXPECT_THAT(failure.lastMessages, Contains(HasSubstr("</text>& picked up potion")));
    EXPECT_THAT(failure.lastMessages, Contains(HasSubstr("hero's pick_up order ended: target_g")));
    EXPECT_THAT(failure.lastMessages, Not(Contains(HasSubstr("move_to"))));
    EXPECT_THAT(ParsedPicture(failure).texts(), Contains("</text>&"));
}

TEST(FailureReport, AFailureThatNamesNobodyFollowsTheFirstToBeOrdered) {
    const Verdict verdict = verdictOn(R"({"eventually": {"event": "died"}})");

    EXPECT_THAT(verdict.failures.at(0).moment, HasSubstr("hero was at"));
}

TEST(FailureReport, ThePlaceThatWasExpectedIsMarked) {
    const Verdict verdict = verdictOn(R"(
        {"eventually": {"event": "arrived", "at": [4.5, 2.5]}},
        {"eventually": {"state_of": "hero", "near": [2.5, 1.2], "within": 0.1}},
        {"always": {"state_of": "hero", "near": "potion", "within": 1}})");

    EXPECT_NEAR(ParsedPicture(verdict.failures.at(0)).columnOf("spot"), 4.5, 0.01);
    EXPECT_NEAR(ParsedPicture(verdict.failures.at(1)).columnOf("spot"), 2.5, 0.01);
    EXPECT_NEAR(ParsedPicture(verdict.failures.at(2)).columnOf("spot"), 5.5, 0.01);
}

TEST(FailureReport, AShotInTheAirIsDrawnOnceAndAsFarAsItHasFlown) {
    const Scenario scenario = scenarioFrom(R"({
      "map": ["........."], "seconds": 1,
      "entities": [{"name": "hero", "kind": "dummy", "at": [0.5, 0.5], "weapon": {
          "delivery": "projectile", "damage": 1, "range": 9, "windup": 0, "interval": 1,
          "speed": 4, "radius": 0.1, "lifespan": 5}}],
      "steps": [{"time": 0, "actor": "hero", "order": "fire", "to": [8.5, 0.5]}],
      "expect": [{"eventually": {"event": "detonated"}}]})");
    const ParsedPicture picture(judgeCase({.scenario = scenario}, {}).failures.at(0));

    EXPECT_NEAR(picture.columnOf("shot tip"), 4.8, 0.1);
}

TEST(FailureReport, ALargeMapIsShownWhereTheActionIs) {
    const Scenario scenario = scenarioFrom(R"({
      "map": [")" + std::string(200, '.') + R"("], "seconds": 1,
      "entities": [{"name": "hero", "kind": "dummy", "at": [150.5, 0.5]}],
      "expect": [{"eventually": {"event": "died", "entity": "hero"}}]})");
    const ParsedPicture picture(judgeCase({.scenario = scenario}, {}).failures.at(0));

    EXPECT_THAT(picture.texts(), Contains("151"));
    EXPECT_THAT(picture.texts(), Not(Contains("100")));
}

TEST(FailureReport, ABlockedOrderNamesWhoWasInTheWayAndThePictureTellsThemApart) {
    const Scenario scenario = scenarioFrom(R"({
      "map": [".......", "#######", "..==..."], "seconds": 9,
      "entities": [{"name": "hero", "kind": "dummy", "at": [0.5, 0.5], "team": "ours"},
                   {"name": "plug", "kind": "dummy", "at": [3.5, 0.5], "radius": 0.45},
                   {"name": "friend", "kind": "dummy", "at": [0.5, 2.5], "team": "ours"},
                   {"name": "keg", "kind": "barrel", "at": [5.5, 2.5]}],
      "steps": [{"time": 0, "actor": "hero", "order": "move_to", "to": [6.5, 0.5]}],
      "expect": [{"eventually": {"event": "arrived", "entity": "hero"}}]})");
    const ExplainedFailure failure = judgeCase({.scenario = scenario}, {}).failures.at(0);
    EXPECT_THAT(failure.moment, HasSubstr("touching plug (enemy)\n  a pawn with no 'team'"));

    const ParsedPicture picture(failure);
    EXPECT_NEAR(picture.columnOf("body ally"), 0.5, 0.01);
    EXPECT_NEAR(picture.columnOf("body enemy"), 3.5, 0.3);
    EXPECT_NEAR(picture.columnOf("body prop"), 5.5, 0.01);
    EXPECT_THAT(picture.texts(),
                testing::IsSupersetOf({"its ally", "its enemy", "prop", "low cover"}));
}

TEST(Story, TellsTheOrdersBeforeWhatComesOfThem) {
    const Scenario scenario = scenarioFrom(R"({"about": "A walk", "map": ["..."], "seconds": 1,
      "entities": [{"name": "hero", "kind": "dummy", "at": [0.5, 0.5]}],
      "steps": [{"time": 0, "actor": "hero", "order": "move_to", "to": [2.5, 0.5]}],
      "expect": [{"eventually": {"event": "arrived"}}]})");
    std::ostringstream story;
    judgeCase({.scenario = scenario}, {.story = &story});

    EXPECT_THAT(story.str(), HasSubstr("A walk\n   0.00 s  hero was told: move_to [2.5, 0.5]\n"));
}

}  // namespace
}  // namespace cinderpath
