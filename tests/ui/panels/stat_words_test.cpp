#include "ui/panels/stat_words.h"

#include <set>

#include <gmock/gmock.h>

namespace cinderpath {
namespace {

TEST(StatWords, EveryStatHasItsOwnSentenceWithNoBlankLeft) {
    Stats all;
    all.values.fill(1);
    const std::vector<std::string> words = wordsFor(all);

    EXPECT_EQ(std::set(words.begin(), words.end()).size(), statNames.size());
    EXPECT_THAT(words, testing::Each(testing::Not(testing::HasSubstr("{"))));
    EXPECT_EQ(wordsFor(Stat::CriticalChance, 0.003), "+0.3% critical chance");
    EXPECT_EQ(wordsFor(Stat::Pierce, 1), "+1 to the foes that shots pass through");
    EXPECT_EQ(wordsFor(Stat::Steadfast, -1), "No longer: Nothing stuns you");
}

}  // namespace
}  // namespace cinderpath
