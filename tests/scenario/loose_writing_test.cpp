/// Scenarios as people type them: in any letter case, and with numbers in quotes.
#include <gmock/gmock.h>

#include "scenario/trial.h"

namespace cinderpath {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

TEST(LooseWriting, ALooselyWrittenPatternStillMatches) {
    for (const std::string pattern :
         {R"({"Event": "Picked_Up", "ENTITY": "Hero", "target": "POTION", "tick": "14"})",
          R"({"event": "damaged", "amount": "40", "Source": "Foe", "type": "Physical"})",
          R"({"event": "arrived", "At": ["2.5", "1.5"], "Within": "0.1"})",
          R"({"event": "order_ended", "order": "Pick_Up", "result": "DONE"})"}) {
        EXPECT_EQ(outcomeOf(R"({"Eventually": )" + pattern + "}"), "passed");
        EXPECT_NE(outcomeOf(R"({"Never": )" + pattern + "}"), "passed") << pattern;
    }
}

TEST(LooseWriting, ALooselyWrittenStepOrConditionMeansTheSame) {
    EXPECT_EQ(outcomeOf(R"({"eventually": {"State_Of": "HERO", "Bag": {"Health_Potion": "1"}}})"),
              "passed");
    EXPECT_EQ(outcomeOf(R"({"eventually": {"state_of": "hero", "near": "Door", "within": "1.5"}})",
                        R"({"Time": "0.5", "Actor": "Hero", "Order": "Follow", "Target": "DOOR"})"),
              outcomeOf(R"({"eventually": {"state_of": "hero", "near": "door", "within": 1.5}})",
                        R"({"time": 0.5, "actor": "hero", "order": "follow", "target": "door"})"));
    EXPECT_EQ(outcomeOf(R"({"eventually": {"event": "spawned", "entity": "Hero.HEALTH_POTION"}})",
                        R"({"time": 1, "actor": "hero", "drop": "1"})"),
              "passed");
}

TEST(LooseWriting, AKeyOfTheKeyboardMatchesInAnyLetterCase) {
    const Scenario scenario =
        scenarioFrom(trialText(R"({"never": {"event": "fell"}})", R"({"time": 1, "press": "w"})"));

    EXPECT_EQ(std::get<Gesture>(scenario.steps.back().action).stroke.value().key, "W");
}

TEST(LooseWriting, LooselyWrittenPointsTurnWithTheMap) {
    const std::vector<Scenario> cases = casesFrom(withMatrix(
        trialText(R"({"eventually": {"event": "arrived", "At": ["2.5", "1.5"], "within": 0.1}},
                     {"eventually": {"state_of": "hero", "Near": ["2.5", "1.5"], "within": 0.1,
                                     "Facing": "East"}})"),
        R"({"Turn": "All"})"));

    ASSERT_THAT(cases, SizeIs(8));
    for (const Scenario& scenario : cases) {
        EXPECT_THAT(runScenario(scenario), IsEmpty()) << scenario.caseName;
    }
}

}  // namespace
}  // namespace cinderpath
