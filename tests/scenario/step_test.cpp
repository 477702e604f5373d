#include <gmock/gmock.h>

#include "scenario/trial.h"

namespace cinderpath {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view harmless = R"({"never": {"event": "shut"}})";

/// The ticks on which the hero fires, if a step with this timing tells it to.
std::vector<Ticks> shotsWith(const std::string& timing) {
    std::vector<Ticks> ticks;
    const auto note = [&ticks](const FinishedTick& finished) {
        for (const Command& command : finished.commands) {
            if (std::get<GiveOrder>(command).order == OrderKind::Fire) {
                ticks.push_back(finished.tick);
            }
        }
    };

    const std::string step = "{" + timing + R"(, "actor": "hero", "order": "fire", "to": [1, 1]})";
    runScenario(scenarioFrom(trialText(harmless, step)), {.afterTick = note});
    return ticks;
}

TEST(WaitingStep, RunsOnceOnTheTickAfterWhatItWaitsFor) {
    using Shots = std::vector<Ticks>;
    EXPECT_EQ(shotsWith(R"("after": {"event": "damaged"})"), Shots{1});
    EXPECT_EQ(shotsWith(R"("after": {"event": "picked_up"}, "delay": 0.5)"), Shots{45});
    EXPECT_EQ(shotsWith(R"("after": [{"event": "damaged"}, {"event": "damaged"}])"), Shots{31});
    EXPECT_EQ(shotsWith(R"("after": {"state_of": "victim", "health": 0})"), Shots{61});
}

TEST(WaitingStep, KeepsTheFilesOrderWithTimedOnes) {
    const std::string waiting =
        R"({"after": {"event": "picked_up"}, "actor": "hero", "order": "move_to", "to": [4, 2]})";
    const std::string timed = R"({"time": 0.25, "actor": "hero", "order": "stop"})";
    const std::string arrives = R"({"eventually": {"event": "arrived", "at": [4, 2]}})";
    EXPECT_EQ(outcomeOf(arrives, timed + "," + waiting), "passed");
    EXPECT_NE(outcomeOf(arrives, waiting + "," + timed), "passed");
}

TEST(WaitingStep, ThatNeverRunsIsAFailure) {
    EXPECT_THAT(
        outcomeOf(harmless, R"({"after": {"event": "died", "entity": "foe"}, "remove": "door"})"),
        AllOf(HasSubstr("expected this step to run but it waited in vain"),
              HasSubstr(R"(the nearest was {"tick": 60, "event": "died", "entity": "victim")")));
    EXPECT_THAT(
        outcomeOf(harmless, R"({"after": {"event": "died"}, "delay": 1, "remove": "door"})"),
        HasSubstr("due on tick 121, and the last tick was 119"));
}

TEST(BagStep, DropsFromASlotCountedFromOne) {
    const std::string dropped = R"({"eventually": {"event": "dropped", "entity": "hero"}})";
    EXPECT_EQ(outcomeOf(dropped, R"({"time": 1, "actor": "hero", "drop": 1})"), "passed");
    EXPECT_NE(outcomeOf(dropped, R"({"time": 1, "actor": "hero", "drop": 2})"), "passed");
    EXPECT_NE(outcomeOf(dropped, R"({"time": 1, "actor": "hero", "use": 1})"), "passed");
}

TEST(Gesture, AtAPixelIsPlacedByTheCameraOnTheHero) {
    EXPECT_EQ(outcomeOf(R"({"eventually": {"event": "arrived", "at": [3.5, 2]}})",
                        R"({"time": 1, "pointer": {"pixel": [688, 384]}, "press": "Left click"})"),
              "passed");
}

TEST(Gesture, ThatNoPlayerCouldMakeIsAFailure) {
    const std::vector<std::array<std::string, 2>> cases{
        {R"({"time": 1, "press": "Left click"})", "no step had put the pointer anywhere"},
        {R"({"time": 1, "release": "Shift"})", "'Shift' was not held"},
        {R"({"time": 0, "hold": "Ctrl"}, {"time": 1, "press": "Ctrl"})", "held already"},
        {R"({"time": 1, "pointer": [30, 1.5]})", "off the screen"},
        {R"({"time": 1, "pointer": [2.5, 8.5]})", "behind the panel"},
        {R"({"time": 1, "pointer": "potion"})", "'potion' was not there"},
        {R"({"time": 1, "pointer": {"label": "foe.bow"}})", "no label of 'foe.bow'"},
        {R"({"time": 0, "pointer": [2, 2], "hold": "Left click"}, {"time": 0.5, "remove": "hero"},
            {"time": 1, "press": "S"})",
         "the hero had been removed"},
    };
    for (const auto& [steps, message] : cases) {
        EXPECT_THAT(outcomeOf(harmless, steps), AllOf(HasSubstr("tick 60: "), HasSubstr(message)));
    }
}

TEST(BadStep, IsRefusedWithItsPlaceAndCause) {
    const std::vector<std::array<std::string, 2>> cases{
        {R"({"remove": "door"})", "exactly one of 'time' and 'after'"},
        {R"({"time": 1, "delay": 1, "remove": "door"})", "'delay' goes with 'after'"},
        {R"({"after": {"event": "died"}, "delay": 2, "remove": "door"})", "would never run"},
        {R"({"time": 1, "press": "F1"})", "not a key that commands the hero"},
        {R"({"time": 1, "press": "left_click"})", "did you mean 'Left click'?"},
        {R"({"time": 1, "press": "C+Left click"})", R"("hold": "C")"},
        {R"({"time": 1, "press": "S", "hold": "Ctrl"})", "at most one of"},
        {R"({"time": 1, "press": "S", "actor": "foe"})", "unknown key 'actor'"},
        {R"({"time": 1, "pointer": {"pixel": [1281, 0]}})", "off the screen"},
        {R"({"time": 1, "pointer": {"label": "door"}})", "has no label"},
        {R"({"time": 1, "pointer": {"slot": 21}})", "from 1 to 20"},
    };
    for (const auto& [step, message] : cases) {
        EXPECT_THAT(refusalOf(harmless, step), AllOf(HasSubstr("(steps[2]"), HasSubstr(message)));
    }

    EXPECT_THAT(inputErrorOf([] {
                    scenarioFrom(R"({"map": ["."], "seconds": 1, "expect": [{"never": {"tick": 0}}],
                                     "steps": [{"time": 0, "press": "S"}]})");
                }),
                HasSubstr("the pawn named 'hero', and there is none"));
}

}  // namespace
}  // namespace cinderpath
