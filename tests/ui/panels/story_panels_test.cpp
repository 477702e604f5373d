#include "ui/panels/story_panels.h"

#include <functional>

#include <gmock/gmock.h>

#include "support/stage.h"
#include "ui/hud/chart_markers.h"
#include "ui/journeyer.h"
#include "ui/panels/story_layout.h"
#include "ui/story/act_chart.h"
#include "ui/text/failure_notices.h"
#include "ui/text/order_labels.h"

namespace cinderpath {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

TEST(StoryPanels, TakeNothingFromAHeroWithNoCareer) {
    const Stage stage(R"({"name": "hero", "kind": "hero", "at": [5, 7]})");
    const Scene scene{stage.simulation, {1280, 720}, {}};
    StoryPanels panels;
    EXPECT_FALSE(panels.handle(KeyChanged{"J", true}, {}, scene));
    EXPECT_FALSE(panels.covers({640, 300}, scene));
}

TEST(Conversation, IsAnsweredByNumberByArrowsByPadOrByClickAndHasNoBubble) {
    Journeyer player;
    const auto answerAndLeave = [&player](const std::function<void()>& answer) {
        player.order(OrderKind::Interact, "warden", ticksPerSecond);
        EXPECT_THAT(player.speeches.bubbles(), IsEmpty());
        answer();
        EXPECT_EQ(player.chronicle().meeting.value().speech, "Go well.");
        EXPECT_TRUE(player.press(keys::enter));
        EXPECT_FALSE(player.chronicle().meeting);
    };

    answerAndLeave([&] { player.press("9") && player.press("2"); });
    answerAndLeave([&] { player.press(keys::down) && player.press(keys::enter); });
    answerAndLeave([&] { player.press(pad::down) && player.press(pad::a); });
    answerAndLeave([&] {
        const Meeting& meeting = player.chronicle().meeting.value();
        player.click(layOutConversation(meeting, player.scene()).answers.at(1).box.centre());
    });
}

TEST(Conversation, LeavesTheWorldItsClicksAndEndsOnEsc) {
    Journeyer player;
    EXPECT_FALSE(player.press(keys::escape));
    player.order(OrderKind::Interact, "warden");
    EXPECT_FALSE(player.click({1000, 300}));
    EXPECT_TRUE(player.press(keys::escape));
    EXPECT_FALSE(player.chronicle().meeting);
}

TEST(Conversation, TakesOneAnswerATickAndNoneFromAHeldKey) {
    Journeyer player;
    player.order(OrderKind::Interact, "warden");
    player.panels.handle(KeyChanged{"1", true}, {}, player.scene());
    player.press("1");
    player.panels.handle(KeyChanged{"1", true, true}, {}, player.scene());
    player.run(2);
    EXPECT_EQ(player.chronicle().meeting.value().speech, "Find the cut.");
}

TEST(QuestLog, ChoosesTheQuestThatIsFollowedInPlaceOfTheMainOne) {
    Journeyer player;
    player.takeErrand();
    EXPECT_EQ(player.panels.followed(player.scene()), journeyQuest);
    EXPECT_THAT(player.marked(), ElementsAre(player["cut"], player["gate"]));

    player.press("J");
    const LogLayout log = layOutLog(player.scene());
    player.click(log.rows.at(1).box.centre());
    EXPECT_EQ(player.panels.followed(player.scene()), journeyQuest);
    player.click(log.button.centre());
    EXPECT_EQ(player.panels.followed(player.scene()), errandQuest);
    EXPECT_THAT(player.marked(), ElementsAre(player["cut"]));

    player.press("J");
    EXPECT_EQ(player.panels.shown(player.scene()), StoryPanel::None);
}

TEST(Waystones, SendTheHeroOnlyToAnotherThatItHasFound) {
    Journeyer player;
    player.simulation.restore([](State& state) { state.career->chronicle.waystones = {2}; });
    player.order(OrderKind::Interact, "stone");
    const ActChart chart =
        layOutActChart(layOutWaystones(player.scene()).sheet, player.scene(), {});
    const auto decisionAt = [&](std::size_t area) {
        player.panels.handle(PointerMoved{chart.areas.at(area).at}, {}, player.scene());
        player.panels.handle(KeyChanged{keys::leftClick, true}, {}, player.scene());
        return player.panels.takeCommands();
    };

    EXPECT_THAT(decisionAt(0), IsEmpty());
    EXPECT_THAT(decisionAt(1), IsEmpty());
    EXPECT_THAT(decisionAt(2), ElementsAre(Command{Decide{player["hero"], UseWaystone{2}}}));
}

TEST(Waystones, AndTradersHaveTheirOwnMarkersAndHints) {
    Journeyer player;
    Chart chart({.bounds = {{0, 0}, {24, 14}}}, {});
    chart.forget();
    chart.observe(player.simulation);
    const std::vector<ChartMarker> markers = markersOn(chart, player.scene());
    EXPECT_THAT(markers, Contains(Field(&ChartMarker::picture, "waystone")));
    EXPECT_THAT(markers, Contains(Field(&ChartMarker::picture, "vendor")));
    EXPECT_EQ(verbFor({player["hero"], OrderKind::Interact, player["stone"]}, player.scene()),
              "Travel");

    player.run(1, {Decide{player["hero"], UseWaystone{1}}});
    EXPECT_EQ(failureNotice(player.simulation), "You cannot do that from here.");
}

}  // namespace
}  // namespace cinderpath
