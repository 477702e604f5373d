/// How much a scenario may hold.
#include <gmock/gmock.h>

#include "scenario/trial.h"

namespace cinderpath {
namespace {

using testing::HasSubstr;

std::string seedsUpTo(int count) {
    std::string list = R"({"seed": [)";
    for (int seed = 0; seed < count; ++seed) {
        list.append(std::to_string(seed)).append(",");
    }
    return list + "]}";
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
