#include "ui/story/quest_marks.h"

#include <array>

#include <gmock/gmock.h>

#include "ui/journeyer.h"
#include "ui/screens.h"
#include "ui/story/conversation_offers.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(QuestMarks, LeadByTheFewestExitsThatAreOpen) {
    Journeyer player;
    EXPECT_THAT(player.marked(), ElementsAre(player["gate"]));

    player.order(OrderKind::Interact, "warden");
    player.press("2");
    EXPECT_THAT(player.marked(), ElementsAre(player["cut"]));
}

TEST(QuestMarks, AreOverAGiverUntilItsQuestIsTaken) {
    Journeyer player;
    EXPECT_THAT(questGiversIn(player.scene()), ElementsAre(player["warden"]));
    player.takeErrand();
    EXPECT_THAT(questGiversIn(player.scene()), IsEmpty());
}

TEST(QuestArrow, PointsAtWhatIsOutOfSightFromClearOfTheInterface) {
    const Journeyer player;
    const Scene scene = player.scene();
    EXPECT_EQ(placeOfArrow({900, 300}, scene, {}), std::nullopt);

    const std::array taken{scene.hud.objective};
    for (int degrees = 0; degrees < 360; degrees += 5) {
        const Vec2 way = rotated({1, 0}, wholeTurn * degrees / 360);
        const Vec2 at = placeOfArrow(player.screen / 2 + way * 2000, scene, taken).value();
        const Box arrow = Box::around(at, {30, 30});
        EXPECT_NEAR(dot(directionOf(at - player.screen / 2), way), 1, 1e-9);
        EXPECT_GT(distance(at, player.screen / 2), 150);
        EXPECT_TRUE(encloses({{}, player.screen}, arrow));
        EXPECT_FALSE(arrow.overlaps(scene.hud.minimap) || arrow.overlaps(scene.hud.foot()) ||
                     arrow.overlaps(scene.hud.objective));
    }
}

}  // namespace
}  // namespace cinderpath
