#include <gmock/gmock.h>

#include "io/text_file.h"
#include "io/trace/vocabulary.h"
#include "scenario/read_scenario.h"
#include "scenario/run_scenario.h"
#include "support/files.h"
#include "support/stage.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// The hero arrives on tick 14, and picks the potion up.
constexpr std::string_view soundScenario = R"({
  "map": ["#####", "#...#", "#####"],
  "seconds": 1,
  "entities": [{"name": "hero", "kind": "dummy", "at": [1.5, 1.5]},
               {"name": "potion", "kind": "health_potion", "at": [3.47, 1.5]}],
  "steps": [{"time": 0, "actor": "hero", "order": "pick_up", "target": "potion"}],
  "expect": [{"never": {"event": "damaged"}}]
})";

constexpr std::string_view soundExpectation = R"({"never": {"event": "damaged"}})";

std::string changed(std::string_view from, std::string_view to) {
    std::string text(soundScenario);
    return text.replace(text.find(from), from.size(), to);
}

std::string errorWith(std::string_view from, std::string_view to) {
    return inputErrorOf([&] { scenarioFrom(changed(from, to)); });
}

std::vector<std::string> failuresWith(std::string_view from, std::string_view to) {
    std::vector<std::string> texts;
    for (const Failure& failure : runScenario(scenarioFrom(changed(from, to)))) {
        texts.push_back(describe(failure));
    }
    return texts;
}

std::vector<std::string> failuresOf(std::string_view expectation) {
    return failuresWith(soundExpectation, expectation);
}

TEST(Expectation, EventuallyCountsUpToAndIncludingItsDeadline) {
    EXPECT_THAT(failuresOf(R"({"eventually": {"event": "picked_up"}, "by": 0.2333})"), IsEmpty());
    EXPECT_THAT(failuresOf(R"({"eventually": {"event": "picked_up"}, "by": 0.2167})"),
                ElementsAre(HasSubstr(R"(it came too late: {"tick": 14)")));
}

TEST(Expectation, AMissPrintsThePatternAndTheNearestEvent) {
    EXPECT_THAT(failuresOf(R"({"eventually": {"event": "order_ended", "result": "blocked"}})"),
                ElementsAre(testing::AllOf(
                    HasSubstr("line 7, column 14 (expect[0])"),
                    HasSubstr(R"(expected {"event": "order_ended", "result": "blocked"})"),
                    HasSubstr(R"("result": "done")"))));
}

TEST(Expectation, NeverFailsOnTheFirstMatch) {
    EXPECT_THAT(failuresOf(R"({"never": {"event": "moved"}})"),
                ElementsAre(HasSubstr(R"(but there was {"tick": 0,)")));
}

TEST(Expectation, ASequenceKeepsTheOrderWithinATickAndUsesEachEventOnce) {
    EXPECT_THAT(failuresOf(R"({"sequence": [{"event": "moved", "tick": 14}, {"event": "arrived"},
                                            {"event": "picked_up"}, {"event": "order_ended"}]})"),
                IsEmpty());
    EXPECT_THAT(failuresOf(R"({"sequence": [{"event": "picked_up"}, {"event": "arrived"}]})"),
                ElementsAre(HasSubstr("as part 2 of the sequence")));
    EXPECT_EQ(failuresOf(R"({"sequence": [{"event": "arrived"}, {"event": "arrived"}]})").size(),
              1);
}

TEST(Expectation, APlaceMatchesOnlyWithinItsTolerance) {
    EXPECT_THAT(failuresOf(R"({"eventually": {"event": "arrived", "at": [2.5, 1.54]}})"),
                IsEmpty());
    EXPECT_EQ(failuresOf(R"({"eventually": {"event": "arrived", "at": [2.5, 1.56]}})").size(), 1);
    EXPECT_EQ(
        failuresOf(R"({"eventually": {"event": "arrived", "at": [2.5, 1.54], "within": 0.01}})")
            .size(),
        1);
}

TEST(Step, ThatNamesADropWhichHasNotHappenedFails) {
    EXPECT_THAT(failuresWith(R"("target": "potion")", R"("target": "hero.bow")"),
                ElementsAre(HasSubstr("'hero.bow' had not appeared by tick 0")));
}

TEST(BadScenario, IsRefusedWithItsPlaceAndCause) {
    EXPECT_EQ(errorWith("\"dummy\"", "\"dumy\""),
              "test.json: line 4, column 41 (entities[0].kind): unknown kind 'dumy'; did you mean "
              "'dummy'?");

    const std::vector<std::array<std::string_view, 3>> cases{
        {"\"seconds\"", "\"secs\"", "unknown key 'secs'"},
        {"\"seconds\": 1,", "", "the key 'seconds' is missing"},
        {"#...#", "#..#", "(map[1]): this row has 4 cells and the first has 5"},
        {"#...#", "#.x.#", "character 3 of this row"},
        {R"(["#####", "#...#", "#####"])", "\"lost.tmj\"", "(map): lost.tmj: cannot read it"},
        {"\"seconds\"", R"("walls": [[[1, 1], [2, 2], [3, 3]]], "seconds")", "not in a line"},
        {"\"seconds\"", R"("walls": [[[2, 1], [2.0001, 1], [2.0001, 2], [2, 2]]], "seconds")",
         "at least 0.001 thick"},
        {"\"seconds\"", R"("zones": {"a": [[1, 1], [2, 2], [3, 3]]}, "seconds")", "not in a line"},
        {"\"seconds\"", R"("scripts": {"spare": [{"wiat": 1}]}, "seconds")", "unknown key 'wiat'"},
        {"[1.5, 1.5]", R"([1.5, 1.5], "script": [{"use": "potion"}])", "'potion' cannot be used"},
        {"[1.5, 1.5]", "[0.5, 1.5]", "(entities[0].at): this is inside a wall"},
        {"[1.5, 1.5]", R"([1.5, 1.5], "radius": 0.7)", "no room here for a radius of 0.7"},
        {"[1.5, 1.5]", R"([1.5, 1.5], "speed": -1)", "expected a number from 0 to"},
        {"[3.47, 1.5]", R"([3.47, 1.5], "speed": 1)", "unknown key 'speed'"},
        {R"("name": "potion")", R"("name": "hero")", "already has this name"},
        {R"("target": "potion")", R"("target": "lotion")", "unknown name 'lotion'"},
        {R"("target": "potion")", R"("to": [1, 1])", "unknown key 'to'"},
        {R"("actor": "hero")", R"("actor": "potion")", "not a pawn"},
        {"pick_up", "pickup", "unknown order 'pickup'"},
        {"\"time\": 0", "\"time\": 1", "would never run"},
        {soundExpectation, "", "expects nothing"},
        {soundExpectation, R"({"sequence": []})", "expects nothing"},
        {soundExpectation, R"({"never": {}})", "pattern is empty"},
        {soundExpectation, R"({"by": 1})", "exactly one of"},
        {"damaged", "damage", "unknown event 'damage'"},
        {"\"damaged\"", R"("damaged", "entity": "villain")", "unknown name 'villain'"},
        {"\"damaged\"", R"("damaged", "target": "hero")", "unknown key 'target'"},
        {"\"damaged\"", R"("order_ended", "result": "wall")", "unknown result 'wall'"},
    };
    for (const auto& [from, to, message] : cases) {
        EXPECT_THAT(errorWith(from, to), HasSubstr(std::string(message)));
    }
}

/// A field that a trace had but the vocabulary lacked could never be expected.
TEST(Vocabulary, CoversEveryEventOfTheShippedScenarios) {
    std::size_t checked = 0;
    const auto check = [&checked](const FinishedTick& tick) {
        for (const Event& event : tick.events) {
            const auto& members = std::get<JsonValue::Object>(event.content);
            const auto form = std::ranges::find(
                eventForms(), std::get<std::string>(members.at(1).value.content), &EventForm::name);
            ASSERT_NE(form, eventForms().end()) << printJson(event);
            for (const JsonMember& member : std::span(members).subspan(3)) {
                ASSERT_EQ(std::ranges::count(form->fields, member.key), 1) << printJson(event);
            }
            ++checked;
        }
    };

    for (const std::filesystem::path& file :
         jsonFilesUnder(sourceFolder() / "tests" / "scenarios")) {
        for (const Scenario& scenario : readCases(file, shippedData())) {
            runScenario(scenario, {.afterTick = check});
        }
    }
    EXPECT_GT(checked, 1000);
}

}  // namespace
}  // namespace cinderpath
