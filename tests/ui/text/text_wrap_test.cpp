#include "ui/text/text_wrap.h"

#include <gmock/gmock.h>

#include "ui/screens.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(TextWrap, BreaksAtSpacesAndLineFeedsAndNeverInsideACharacter) {
    EXPECT_THAT(wrapText("one two three\n\nfour", evenGlyphs(), 2, 8),
                ElementsAre("one two", "three", "", "four"));
    EXPECT_THAT(wrapText("ééééé", evenGlyphs(), 2, 2), ElementsAre("éé", "éé", "é"));
    EXPECT_THAT(wrapText("éa", evenGlyphs(), 2, 0), ElementsAre("é", "a"));
}

TEST(Pages, EndAtALineFeedASentenceAWordOrALetter) {
    EXPECT_THAT(splitIntoPages(" One.\r\n\nTwo \n", 20), ElementsAre("One.", "Two"));
    EXPECT_THAT(splitIntoPages("It is dark. It is cold and wet", 20),
                ElementsAre("It is dark.", "It is cold and wet"));
    EXPECT_THAT(splitIntoPages("No. It is dark and it is cold", 20),
                ElementsAre("No. It is dark and", "it is cold"));
    EXPECT_THAT(splitIntoPages("ééééé", 5), ElementsAre("éé", "éé", "é"));
    EXPECT_THAT(splitIntoPages(" \n ", 5), IsEmpty());
}

}  // namespace
}  // namespace cinderpath
