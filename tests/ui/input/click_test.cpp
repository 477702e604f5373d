/// What a click orders.

#include <algorithm>

#include <gmock/gmock.h>

#include "ui/player.h"
#include "ui/text/failure_notices.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Click, DoesWhatSuitsTheThingUnderTheCursorWhichIsHighlighted) {
    Player player(oneOfEach);
    for (const auto& [name, kind] : {std::pair{"foe", OrderKind::Attack},
                                     {"potion", OrderKind::PickUp},
                                     {"lever", OrderKind::Interact},
                                     {"door", OrderKind::Interact}}) {
        player.pointAt(player.stage.positionOf(name) + Vec2{0.2, 0.1});
        EXPECT_EQ(player.input.hovered(player.scene()), player.stage[name]);
        EXPECT_THAT(player.click(), ElementsAre(player.order(kind, name)));
    }

    player.pointAt({10, 10});
    EXPECT_FALSE(player.input.hovered(player.scene()));
    EXPECT_THAT(player.click(), ElementsAre(player.orderAt(OrderKind::MoveTo, {10, 10})));
}

TEST(Click, ModifiersStandFollowAndWalk) {
    Player player(oneOfEach);
    player.pointAt({8, 7});

    player.press(Control::Stand);
    EXPECT_THAT(player.click(), ElementsAre(player.orderAt(OrderKind::Fire, {8, 7})));
    player.release(Control::Stand);

    player.press(Control::Follow);
    EXPECT_THAT(player.click(), ElementsAre(player.order(OrderKind::Follow, "foe")));
    player.input.handle(FocusLost{}, player.scene());

    EXPECT_THAT(player.click(), ElementsAre(player.order(OrderKind::Attack, "foe")));
    EXPECT_THAT(player.click(Control::Walk),
                ElementsAre(player.orderAt(OrderKind::MoveTo, {8, 7})));
}

TEST(Click, TheSecondButtonUsesTheSecondFireMode) {
    Player player(oneOfEach);

    player.pointAt({8, 7});
    EXPECT_THAT(player.click(Control::Secondary),
                ElementsAre(player.order(OrderKind::Attack, "foe", 1)));

    player.pointAt({5, 4});
    EXPECT_THAT(player.click(Control::Secondary),
                ElementsAre(player.orderAt(OrderKind::Fire, {5, 4}, 1)));
}

TEST(Click, LabelsOfAPileNeverOverlapAndEachPicksUpItsOwnItem) {
    Player player(R"(, {"name": "a", "kind": "health_potion", "at": [8, 7]},
                       {"name": "b", "kind": "bow", "at": [8, 7]},
                       {"name": "c", "kind": "staff", "at": [8.3, 6.8]})");
    const Scene scene = player.scene();
    ASSERT_EQ(scene.labels().size(), 3);

    for (const ItemLabel& label : scene.labels()) {
        EXPECT_EQ(std::ranges::count_if(
                      scene.labels(),
                      [&](const ItemLabel& other) { return other.box.overlaps(label.box); }),
                  1);
        player.pointAtPixel(label.box.centre());
        EXPECT_THAT(player.click(),
                    ElementsAre(Command{GiveOrder{scene.hero(), OrderKind::PickUp, label.item}}));
    }
}

TEST(Click, OnThePanelNeverWalks) {
    Player player("");
    const Scene scene = player.scene();

    player.pointAtPixel(scene.hud.health.centre());
    EXPECT_THAT(player.click(), IsEmpty());

    player.pointAtPixel(scene.hud.slots[2].centre());
    EXPECT_THAT(player.click(), ElementsAre(Command{UseBag{scene.hero(), BagAction::Use, 2}}));
    EXPECT_THAT(player.click(Control::Secondary),
                ElementsAre(Command{UseBag{scene.hero(), BagAction::Drop, 2}}));
}

TEST(Click, InAnOpenDoorwayWalksAndOnItsLeafShutsIt) {
    Player player(oneOfEach);
    player.stage.run(60, {player.order(OrderKind::Interact, "door")});

    player.pointAt({5.5, 8.5});
    EXPECT_EQ(player.input.orderFor(Control::Primary, player.scene())->order, OrderKind::MoveTo);

    player.pointAt(player.scene().leafOf(player.stage["door"]).centre());
    EXPECT_THAT(player.click(), ElementsAre(player.order(OrderKind::Interact, "door")));
}

TEST(Click, BesideAWallGoesThereWithoutComplaintButInASealedRoomSaysWhyNot) {
    Player player("", "[[8, 0], [9, 0], [9, 14], [8, 14]]");
    const auto noticeAfterClickAt = [&](Vec2 point) {
        player.pointAt(point);
        player.stage.run(1, player.click());
        while (player.stage.simulation.state().orders.size() > 0) {
            player.stage.run(1);
        }
        return failureNotice(player.stage.simulation);
    };

    EXPECT_EQ(noticeAfterClickAt({7.95, 7}), std::nullopt);
    EXPECT_EQ(noticeAfterClickAt({12, 4}), "There is no way to get there.");
}

TEST(Click, OnTheFarHalfOfAWallStopsOnThisSide) {
    Player player("", "[[8, 5], [9, 5], [9, 9], [8, 9]]");
    player.pointAt({8.95, 7});
    player.stage.run(240, player.click());

    EXPECT_LT(distance(player.stage.positionOf("hero"), {7.7, 7}), 0.01);
}

}  // namespace
}  // namespace cinderpath
