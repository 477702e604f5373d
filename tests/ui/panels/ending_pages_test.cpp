#include "ui/panels/ending_pages.h"

#include <algorithm>
#include <iterator>

#include <gmock/gmock.h>

#include "ui/journeyer.h"
#include "ui/story/tally.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;

TEST(Ending, ThatASaveStillOwesBeginsAtOnce) {
    Journeyer player;
    EXPECT_FALSE(player.panels.ending().isOwed());

    player.panels.ending().owe();
    player.run(1);
    EXPECT_TRUE(player.panels.holdsTheGame());
    EXPECT_TRUE(player.panels.ending().isOwed());
}

TEST(Ending, HoldsTheGameThroughItsPagesAndTallyAndCannotBeClickedAway) {
    Journeyer player;
    player.order(OrderKind::Interact, "warden");
    player.press("3");
    EXPECT_FALSE(player.panels.holdsTheGame());
    player.run(EndingPages::ticksBeforeEnding);
    for (std::size_t page = 0; page < 3; ++page) {
        player.press(keys::enter);
        EXPECT_TRUE(player.panels.holdsTheGame());
        EXPECT_EQ(player.panels.ending().page(), page);
        player.panels.ending().pass(EndingPages::leastPageSeconds);
        player.press(keys::enter);
    }
    EXPECT_FALSE(player.panels.holdsTheGame());

    std::vector<std::string> figures;
    std::ranges::transform(tallyOf(player.simulation), std::back_inserter(figures),
                           &TallyLine::figure);
    EXPECT_THAT(figures, ElementsAre("0:09", "1", "0", "0", "0 / 2"));
}

}  // namespace
}  // namespace cinderpath
