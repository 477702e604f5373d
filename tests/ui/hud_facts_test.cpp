#include <gmock/gmock.h>

#include "support/stage.h"
#include "ui/hud/attack_status.h"
#include "ui/hud/cursor.h"
#include "ui/hud/objective.h"
#include "ui/hud/tooltips.h"

namespace cinderpath {
namespace {

const std::string heroInMiddle = R"({"name": "hero", "kind": "hero", "at": [5, 7]})";

Scene sceneOf(const Stage& stage) {
    return {stage.simulation, {1280, 720}, {}};
}

/// How often it called for a celebration while the order was carried out, and for a while after.
int celebrationsOf(Objective& objective, Stage& stage, OrderKind order, std::string_view target) {
    stage.run(1, {GiveOrder{stage["hero"], order, stage[target]}});
    int count = 0;
    for (int tick = 0; tick < 400; ++tick) {
        count += objective.observe(stage.simulation) ? 1 : 0;
        stage.run(1);
    }
    return count;
}

TEST(Cursor, ShowsWhatAClickWillDo) {
    const Stage stage(heroInMiddle + R"(, {"name": "foe", "kind": "dummy", "at": [8, 7]},
                                  {"name": "potion", "kind": "health_potion", "at": [5, 4]},
                                  {"name": "lever", "kind": "lever", "at": [2, 7]},
                                  {"name": "friend", "kind": "pilgrim", "at": [5, 10]})");
    const Scene scene = sceneOf(stage);
    PlayerInput input;
    const auto cursorAt = [&](Vec2 point) {
        input.handle(PointerMoved{scene.camera.toScreen(point)}, scene);
        return cursorFor(input, scene);
    };

    EXPECT_EQ(cursorAt({8, 7}), "attack");
    EXPECT_EQ(cursorAt({5, 4}), "take");
    EXPECT_EQ(cursorAt({2, 7}), "use");
    EXPECT_EQ(cursorAt({5, 10}), "talk");
    EXPECT_EQ(cursorAt({10, 10}), "walk");
    EXPECT_EQ(cursorAt(scene.camera.toWorld(scene.hud.bar.centre())), "point");

    input.handle(ControlChanged{Control::Follow, true}, scene);
    EXPECT_EQ(cursorAt({8, 7}), "follow");
    input.handle(ControlChanged{Control::Stand, true}, scene);
    EXPECT_EQ(cursorAt({10, 10}), "attack");
}

TEST(ActionBar, BothAttacksWaitForTheLastBlowAndOnlyTheDearOneIsOutOfReach) {
    Stage stage(R"({"name": "hero", "kind": "hero", "at": [5, 7], "mana": 1})");
    const Ticks interval = toTicks(statusOfAttack(0, sceneOf(stage), 0)->mode->interval);
    EXPECT_TRUE(statusOfAttack(0, sceneOf(stage), 0)->isAffordable);
    EXPECT_FALSE(statusOfAttack(1, sceneOf(stage), 0)->isAffordable);

    stage.run(interval / 2, {GiveOrder{stage["hero"], OrderKind::Fire, {}, {9, 7}}});
    EXPECT_NEAR(statusOfAttack(0, sceneOf(stage), interval)->wait, 0.5, 0.1);
    EXPECT_NEAR(statusOfAttack(1, sceneOf(stage), interval)->wait, 0.5, 0.1);

    stage.run(interval);
    EXPECT_EQ(statusOfAttack(0, sceneOf(stage), interval)->wait, 0);
}

TEST(Tooltip, OfAnItemNamesTheKeyThatIsBoundAndAnEmptySlotHasNone) {
    Stage stage(heroInMiddle + R"(, {"name": "potion", "kind": "health_potion", "at": [5, 6]})");
    stage.run(60, {GiveOrder{stage["hero"], OrderKind::PickUp, stage["potion"]}});
    const Scene scene = sceneOf(stage);
    KeyBindings bindings;
    bindings.bind(Action::SecondAttack, "Q");

    const Tooltip tooltip = tooltipAt(scene.hud.slots[0].centre(), scene, bindings).value();
    EXPECT_EQ(tooltip.title, "Health potion");
    EXPECT_EQ(tooltip.hint, "Click to use. Q to drop.");
    EXPECT_FALSE(tooltipAt(scene.hud.slots[1].centre(), scene, bindings));
}

TEST(Objective, AGoalItemIsCelebratedOnceAndKillsDoNotStandInForIt) {
    Stage stage(heroInMiddle + R"(, {"name": "cinder", "kind": "cinder", "at": [3, 7]},
                            {"name": "ghoul", "kind": "ghoul", "at": [7, 7], "health": 1})");
    Objective objective(true);

    EXPECT_EQ(celebrationsOf(objective, stage, OrderKind::Attack, "ghoul"), 0);
    EXPECT_FALSE(objective.isDone());
    EXPECT_EQ(celebrationsOf(objective, stage, OrderKind::PickUp, "cinder"), 1);
    EXPECT_EQ(objective.prize()->id, "cinder");
}

TEST(Objective, WithNoGoalItemIsMetByTheLastFoeButOnlyIfTheMapStatesOne) {
    for (const bool isStated : {true, false}) {
        Stage stage(heroInMiddle +
                    R"(, {"name": "near", "kind": "ghoul", "at": [7, 7], "health": 1},
            {"name": "far", "kind": "ghoul", "at": [22, 12], "health": 1, "speed": 0.1},
            {"name": "dummy", "kind": "dummy", "at": [2, 2]})");
        Objective objective(isStated);

        EXPECT_EQ(celebrationsOf(objective, stage, OrderKind::Attack, "near"), 0);
        EXPECT_EQ(celebrationsOf(objective, stage, OrderKind::Attack, "far"), isStated ? 1 : 0);
        EXPECT_EQ(objective.prize(), nullptr);
    }
}

}  // namespace
}  // namespace cinderpath
