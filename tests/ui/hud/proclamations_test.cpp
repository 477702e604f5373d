#include "ui/hud/proclamations.h"

#include <gmock/gmock.h>

#include "ui/journeyer.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Proclamations, WaitForAMeetingToEndAndTellEachThingOnce) {
    Journeyer player;
    EXPECT_THAT(player.hearNews(), ElementsAre("New quest/Journey/Go to the mill"));
    player.takeErrand();
    EXPECT_THAT(player.hearNews(), ElementsAre("New quest/Errand/Find the cut"));

    player.order(OrderKind::Interact, "warden");
    player.press("2");
    EXPECT_THAT(player.hearNews(), IsEmpty());
    player.press(keys::escape);
    EXPECT_THAT(player.hearNews(), ElementsAre("New task//Tell the warden"));
}

TEST(Proclamations, DoNotRepeatWhatALoadedGameHas) {
    Journeyer player;
    player.news = {};
    EXPECT_THAT(player.hearNews(), IsEmpty());
}

TEST(Proclamations, PassOverWhatALateStartTakesAsDone) {
    Journeyer player;
    player.simulation.restore([](State& state) {
        state.world.now = -1;
        state.career->chronicle.quests.push_back({errandQuest, 2});
    });
    player.news = {};
    EXPECT_THAT(player.hearNews(), ElementsAre("New quest/Journey/Go to the mill"));
}

}  // namespace
}  // namespace cinderpath
