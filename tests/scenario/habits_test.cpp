/// Scenarios as people type them, and their limits.
#include <gmock/gmock.h>

#include "scenario/read_scenario.h"
#include "trial.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

std::string withMatrix(std::string text, const std::string& matrix) {
    return text.insert(1, R"("Matrix": )" + matrix + ",");
}

std::vector<Scenario> casesFrom(const std::string& text) {
    const ScratchFolder folder;
    return readCases(folder.write("a.json", text), shippedData());
}

std::string seedsUpTo(int count) {
    std::string list = R"({"seed": [)";
    for (int seed = 0; seed < count; ++seed) {
        list.append(std::to_string(seed)).append(",");
    }
    return list + "]}";
}

TEST(ScenarioHabits, ALooselyWrittenPatternStillMatches) {
    for (const std::string pattern :
         {R"({"Event": "Picked_Up", "ENTITY": "Hero", "target": "POTION", "tick": "14"})",
          R"({"event": "damaged", "amount": "40", "Source": "Foe", "type": "Physical"})",
          R"({"event": "arrived", "At": ["2.5", "1.5"], "Within": "0.1"})",
          R"({"event": "order_ended", "order": "Pick_Up", "result": "DONE"})"}) {
        EXPECT_EQ(outcomeOf(R"({"Eventually": )" + pattern + "}"), "passed");
        EXPECT_NE(outcomeOf(R"({"Never": )" + pattern + "}"), "passed") << pattern;
    }
}

TEST(ScenarioHabits, ALooselyWrittenStepOrConditionMeansTheSame) {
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

TEST(ScenarioHabits, AKeyOfTheKeyboardMatchesInAnyLetterCase) {
    const Scenario scenario =
        scenarioFrom(trialText(R"({"never": {"event": "fell"}})", R"({"time": 1, "press": "w"})"));

    EXPECT_EQ(std::get<Gesture>(scenario.steps.back().action).stroke.value().key, "W");
}

TEST(ScenarioHabits, LooselyWrittenPointsTurnWithTheMap) {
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

TEST(ScenarioLimits, AListHasAtMostTenThousandEntries) {
    std::string list = "0";
    for (int count = 1; count < 10'000; ++count) {
        list += ",0";
    }

    EXPECT_THAT(refusalOf(list), HasSubstr("expected an object"));
    EXPECT_THAT(refusalOf(list + ",0"), HasSubstr("(expect): this list has more than 10000"));
}

TEST(ScenarioLimits, WhatAMatrixMultipliesIsCounted) {
    const auto errorOf = [](const std::string& text, const std::string& matrix) {
        return inputErrorOf([&] { casesFrom(withMatrix(text, matrix)); });
    };
    const std::string trial = trialText(R"({"never": {"event": "said", "text": "$words"}})");
    const std::string wordy = R"({"about": ")" + std::string(20'000, 'a') + "\"," + trial.substr(1);
    std::string wide = R"({"seconds": 1, "expect": [{"never": {"event": "died"}}], "map": [)";
    for (int row = 0; row < 100; ++row) {
        wide.append("\"").append(101, '.').append("\",");
    }

    EXPECT_THAT(errorOf(trial, R"({"$words": {"a": ")" + std::string(1 << 20U, 'a') + "\"}}"),
                HasSubstr("the variables add more than 1048576 bytes"));
    EXPECT_THAT(errorOf(wordy, seedsUpTo(2000).insert(1, R"("$words": ["a"],)")),
                HasSubstr("its 2000 cases would take more than 32 MB"));
    EXPECT_THAT(errorOf(trial + std::string(32 << 20U, ' '), seedsUpTo(1)),
                HasSubstr("a file with a matrix is at most 32 MB"));
    EXPECT_THAT(errorOf(trial, seedsUpTo(10'001)), HasSubstr("more than 10000 entries"));
    EXPECT_THAT(errorOf(wide + "]}", seedsUpTo(1981)), HasSubstr("more than 20000000 cells"));
}

}  // namespace
}  // namespace cinderpath
