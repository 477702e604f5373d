/// The cursor, and the words beside it.

#include "ui/hud/cursor.h"

#include <algorithm>

#include <gmock/gmock.h>

#include "support/stage.h"
#include "ui/gunner.h"
#include "ui/hud/chart_markers.h"
#include "ui/placements.h"
#include "ui/screens.h"
#include "ui/text/order_labels.h"

namespace cinderpath {
namespace {

TEST(Pointing, SaysWhatWillBeRiddenClimbedOrEntered) {
    Gunner gunner("sword", R"(, {"name": "cart", "kind": "ram_cart", "at": [13, 7]},
        {"name": "up", "kind": "ladder", "at": [7, 7], "leads_to": "down"},
        {"name": "down", "kind": "ladder", "at": [2, 2], "leads_to": "up"},
        {"name": "arch", "kind": "portal", "at": [10, 4], "leads_to": "far"},
        {"name": "far", "kind": "portal", "at": [20, 4], "leads_to": "arch"})",
                  "", "[10, 7]");
    Level& level = gunner.stage.scenario.level;
    Placement& arch = *std::ranges::find(level.placements, "arch", &Placement::name);
    const std::vector<Place> places{{"undercroft.tmj", "The Undercroft"}};
    const auto wordsAt = [&](Vec2 point) {
        gunner.pointAt(point);
        const GiveOrder order = gunner.input.orderFor(Control::Primary, gunner.scene()).value();
        return std::string(cursorFor(gunner.input, gunner.scene())) + ", " +
               labelFor(order, gunner.scene(), level, places);
    };

    EXPECT_THAT(wordsAt({13, 7}), testing::StartsWith("ride, Ride: "));
    EXPECT_EQ(wordsAt({7, 7}), "climb, Climb: Ladder");
    EXPECT_EQ(wordsAt({10, 4}), "travel, Enter: Portal");

    arch.map = "undercroft.tmj";
    EXPECT_EQ(wordsAt({10, 4}), "travel, To the Undercroft");
    arch.map = "more/old_well.tmj";
    EXPECT_EQ(wordsAt({10, 4}), "travel, To old well");
}

TEST(Pointing, PassesOverAStatueUntilItWakes) {
    Gunner gunner("sword", R"(,
        {"name": "statue", "kind": "ghoul", "at": [13, 7], "dormant_until": "bell"},
        {"name": "bell", "kind": "lever", "at": [10, 6.3]})",
                  "", "[10, 7]");
    Chart chart(gunner.stage.scenario.level.terrain, {});
    const auto enemiesOnChart = [&] {
        chart.observe(gunner.stage.simulation);
        return std::ranges::count(markersOn(chart, gunner.scene()), "enemy", &ChartMarker::picture);
    };

    gunner.pointAt({13, 7});
    EXPECT_EQ(cursorFor(gunner.input, gunner.scene()), "walk");
    EXPECT_EQ(enemiesOnChart(), 0);

    gunner.stage.run(3,
                     {GiveOrder{gunner.stage["hero"], OrderKind::Interact, gunner.stage["bell"]}});
    EXPECT_EQ(cursorFor(gunner.input, gunner.scene()), "attack");
    EXPECT_EQ(enemiesOnChart(), 1);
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

}  // namespace
}  // namespace cinderpath
