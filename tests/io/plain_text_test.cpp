#include "io/plain_text.h"

#include <gmock/gmock.h>

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::MatchesRegex;

TEST(PlainText, KeepsEveryScriptAndReplacesWhatXmlCannotHold) {
    EXPECT_EQ(printable("é <洞> 🗝\n"), "é <洞> 🗝\n");
    EXPECT_EQ(printable("a\x1B[2J\r"), "a?[2J?");
    EXPECT_EQ(printable("caf\xE9.json"), "caf?.json");
    EXPECT_EQ(printable("\xC0\xAF \xED\xA0\x80 \xEF\xBF\xBF \xE6\xB4"), "?? ??? ??? ??");
}

TEST(PlainText, IsShortenedAndBrokenBetweenCharacters) {
    EXPECT_EQ(shortenedTo(5, "ééééé"), "ééééé");
    EXPECT_EQ(shortenedTo(5, "abcd\né"), "... é");
    EXPECT_EQ(shortenedTo(0, "a"), "");
    EXPECT_THAT(brokenIntoLines(8, "one two three\n  éééééééé"),
                ElementsAre("one two", "three", "  éééééé", "éé"));
}

TEST(PlainText, AFileNameIsSafeWhateverItIsMadeFrom) {
    EXPECT_THAT(fileNameFor("../../-rf $(a)[b=1]", ""), MatchesRegex("rf-a-b-1-[0-9a-f]{12}"));
    EXPECT_THAT(fileNameFor("洞", ""), MatchesRegex("[0-9a-f]{12}"));
    EXPECT_LT(fileNameFor(std::string(1000, 'a'), "").size(), 100);
    EXPECT_NE(fileNameFor("a", "a/b"), fileNameFor("a", "a-b"));
}

}  // namespace
}  // namespace cinderpath
