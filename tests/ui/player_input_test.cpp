#include "ui/input/player_input.h"

#include <numbers>

#include <gmock/gmock.h>

#include "support/stage.h"
#include "ui/text/failure_notices.h"
#include "ui/text/news_notices.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A player at a screen that is not there.
class Player {
public:
    explicit Player(std::string_view others, std::string_view walls = "")
        : stage(R"({"name": "hero", "kind": "hero", "at": [5, 7]})" + std::string(others), walls) {
        glyphs_.ascii.fill(0.5);
    }

    Scene scene() const { return {stage.simulation, {1280, 720}, glyphs_}; }

    void pointAtPixel(Vec2 pixel) { input.handle(PointerMoved{pixel}, scene()); }
    void pointAt(Vec2 point) { pointAtPixel(scene().camera.toScreen(point)); }
    void press(Control control) { input.handle(ControlChanged{control, true}, scene()); }
    void release(Control control) { input.handle(ControlChanged{control, false}, scene()); }

    /// What the click asks for. The simulation does not hear it.
    std::vector<Command> click(Control control = Control::Primary) {
        press(control);
        release(control);
        return input.takeCommands(scene());
    }

    /// The kinds of all the orders that the player's input gave meanwhile.
    std::vector<OrderKind> wait(Ticks ticks) {
        std::vector<OrderKind> given;
        for (Ticks tick = 0; tick < ticks; ++tick) {
            const std::vector<Command> commands = input.takeCommands(scene());
            for (const Command& command : commands) {
                given.push_back(std::get<GiveOrder>(command).order);
            }
            stage.run(1, commands);
        }
        return given;
    }

    Command order(OrderKind kind, std::string_view target, std::uint8_t mode = 0) const {
        return GiveOrder{stage["hero"], kind, stage[target], {}, mode};
    }

    Command orderAt(OrderKind kind, Vec2 point, std::uint8_t mode = 0) const {
        return GiveOrder{stage["hero"], kind, {}, point, mode};
    }

    Stage stage;
    PlayerInput input;

private:
    GlyphWidths glyphs_;
};

constexpr std::string_view oneOfEach = R"(,
    {"name": "foe", "kind": "dummy", "at": [8, 7], "health": 20},
    {"name": "potion", "kind": "health_potion", "at": [5, 4]},
    {"name": "lever", "kind": "lever", "at": [2, 7]},
    {"name": "door", "kind": "door", "at": [5.5, 8.5]})";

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

TEST(Notice, SaysWhatALeverDid) {
    Player player(R"(, {"name": "lever", "kind": "lever", "at": [5, 6], "opens": "gate"},
                       {"name": "gate", "kind": "gate", "at": [20, 2]})");

    player.stage.run(1, {player.order(OrderKind::Interact, "lever")});
    EXPECT_EQ(newsNotice(player.stage.simulation), "Iron gate opened.");
    player.stage.run(1, {player.order(OrderKind::Interact, "lever")});
    EXPECT_EQ(newsNotice(player.stage.simulation), "Iron gate shut.");
}

TEST(Hold, AShortPressGoesToThePointThatWasClicked) {
    Player player("");
    player.pointAt({9, 7});
    player.press(Control::Primary);
    player.wait(10);
    player.release(Control::Primary);
    player.wait(120);

    EXPECT_LT(distance(player.stage.positionOf("hero"), {9, 7}), 1e-6);
}

TEST(Hold, KeepsWalkingAndTakesUpNothingThatTheCursorSweepsOver) {
    Player player(R"(, {"name": "potion", "kind": "health_potion", "at": [11, 7]})");
    player.pointAt({8, 7});
    player.press(Control::Primary);

    EXPECT_THAT(player.wait(180), testing::Each(OrderKind::MoveTo));
    EXPECT_NEAR(player.stage.positionOf("hero").x, 5 + 3 * 4.5, 0.01);
}

TEST(Hold, PassesAPillarWithoutChangingSide) {
    Player player("", "[[9, 6], [11, 6], [11, 8], [9, 8]]");
    player.pointAt({12.5, 7.01});
    player.press(Control::Primary);

    Box walked{{5, 7}, {5, 7}};
    for (int tick = 0; tick < 120; ++tick) {
        player.pointAt({12.5, tick % 8 < 4 ? 7.2 : 6.8});
        player.wait(1);
        walked = boundsOf(std::array{walked.min, walked.max, player.stage.positionOf("hero")});
    }

    EXPECT_GT(walked.max.x, 11);
    EXPECT_GT(walked.max.y, 8.29);
    EXPECT_GT(walked.min.y, 6.79);
}

TEST(Hold, ThroughAKillLeavesTheHeroWhereItStands) {
    Player player(oneOfEach);
    player.pointAt({8, 7});
    player.press(Control::Primary);

    EXPECT_THAT(player.wait(180), ElementsAre(OrderKind::Attack));
    EXPECT_FALSE(player.stage.simulation.world().isPresent(player.stage["foe"]));
}

TEST(Hold, WalksOnAfterAKillOnceThePointerMoves) {
    Player player(oneOfEach);
    player.pointAt({8, 7});
    player.press(Control::Primary);
    player.wait(180);
    player.pointAt({12, 10});
    player.wait(60);

    EXPECT_GT(player.stage.positionOf("hero").y, 9);
}

TEST(Hold, WalksOnAfterASecondAttackOrAStand) {
    Player player("");
    player.pointAt({8, 7});
    player.press(Control::Stand);
    player.press(Control::Primary);
    player.wait(20);
    player.release(Control::Stand);
    player.wait(40);
    EXPECT_GT(player.stage.positionOf("hero").x, 6);

    player.press(Control::Secondary);
    player.release(Control::Secondary);
    EXPECT_THAT(player.wait(120), testing::Contains(OrderKind::Fire));
    EXPECT_GT(player.stage.positionOf("hero").x, 11);
}

TEST(Hold, NeverTakesTheHeroAwayFromTheCursorInAnyDirection) {
    for (int degrees = 0; degrees < 360; degrees += 15) {
        // The hero is in a cup that opens to the east.
        Player player("", "[[3, 4], [8, 4], [8, 5], [4, 5], [4, 9], [8, 9], [8, 10], [3, 10]]");
        const Vec2 direction = rotated({1, 0}, degrees * std::numbers::pi / 180);
        player.pointAt({5, 7});
        player.press(Control::Primary);
        player.pointAt(Vec2{5, 7} + direction * 3.2);

        double furthest = dot({5, 7}, direction);
        for (int tick = 0; tick < 240; ++tick) {
            player.wait(1);
            const double along = dot(player.stage.positionOf("hero"), direction);
            ASSERT_GT(along, furthest - 0.05) << degrees << " degrees, tick " << tick;
            furthest = std::max(furthest, along);
        }
        EXPECT_GT(furthest, dot({5, 7}, direction) + 0.65) << degrees << " degrees";
    }
}

TEST(Hold, WithStandKeepsStrikingOnTheSpot) {
    Player player("");
    player.pointAt({9, 7});
    player.press(Control::Stand);
    player.press(Control::Primary);

    EXPECT_THAT(player.wait(60), ElementsAre(OrderKind::Fire, OrderKind::Fire, OrderKind::Fire));
    EXPECT_EQ(player.stage.positionOf("hero"), (Vec2{5, 7}));
}

TEST(Hold, WaitsForManaRatherThanAskAgainOnEveryTick) {
    Player player("");
    player.pointAt({9, 7});
    player.press(Control::Secondary);

    // The mana is gone well before this, and no blow comes more than once a second.
    const std::size_t orders = player.wait(30 * ticksPerSecond).size();
    EXPECT_GT(orders, 5);
    EXPECT_LT(orders, 30);
}

TEST(Camera, KeepsTheHeroInTheMiddleBetweenTicksToo) {
    Player player("");
    player.stage.run(10, {player.orderAt(OrderKind::MoveTo, {20, 9})});

    const Scene scene(player.stage.simulation, {1001, 777}, {}, 0.3);
    EXPECT_LT(distance(scene.camera.toScreen(scene.positionOf(scene.hero())), {500.5, 388.5}),
              0.71);
    EXPECT_NEAR(distance(scene.positionOf(scene.hero()), {5, 7}), 9.3 * 4.5 / 60, 1e-9);
}

}  // namespace
}  // namespace cinderpath
