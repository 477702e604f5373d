#include "ui/panels/panel_layout.h"

#include <gmock/gmock.h>

#include "ui/adventurer.h"
#include "ui/input/gamepad.h"
#include "ui/panels/spot_cards.h"

namespace cinderpath {
namespace {

using testing::IsEmpty;

TEST(Panels, DoNothingForAHeroWithNoCareer) {
    const Stage stage(R"({"name": "hero", "kind": "hero", "at": [5, 7]})");
    const Scene scene(stage.simulation, {1280, 720}, {});
    Settings settings;
    Panels panels;
    for (const std::string_view key : {std::string_view("I"), keys::escape, pad::leftBumper}) {
        EXPECT_TRUE(panels.filter(KeyChanged{key, true}, settings, scene)) << key;
    }
    EXPECT_THAT(scene.hud.skills, IsEmpty());
    EXPECT_THAT(scene.hud.panelButtons, IsEmpty());
}

bool holds(const Box& outer, const Box& inner) {
    return outer.contains(inner.min) && outer.contains(inner.max);
}

void expectAllInReach(const PanelLayout& layout, const Adventurer& player) {
    const Scene scene = player.scene();
    const Box screen{{}, player.screen};
    for (const PanelFrame& panel : {layout.left.value(), layout.bag.value()}) {
        EXPECT_TRUE(holds(screen, panel.box));
        EXPECT_FALSE(panel.box.overlaps(scene.heroBox()));
    }

    for (const PanelSpot& spot : layout.spots) {
        if (spot.isOnBar) {
            EXPECT_TRUE(holds(screen, spot.box));
            continue;
        }

        EXPECT_TRUE(holds(layout.left->box, spot.box) || holds(layout.bag->box, spot.box));
        EXPECT_EQ(layout.spotAt(spot.box.centre()), &spot);
        if (const auto card = cardOfSpot(spot, layout, {}, false, scene)) {
            const Box box = layOutCard(*card, subjectOf(spot, layout), scene, player.glyphs).box;
            EXPECT_TRUE(holds(screen.grown(1), box)) << card->title;
        }
    }
}

TEST(PanelLayout, FitsEveryWindowAndScaleAndLeavesTheHeroInSight) {
    Adventurer player(10);
    player.meet(Business::Trade);
    for (const Vec2 size : {Vec2{320, 240},
                            {640, 360},
                            {800, 600},
                            {720, 1280},
                            {1280, 720},
                            {1920, 1080},
                            {3840, 1080}}) {
        for (const double zoom : {0.75, 1.0, 1.5}) {
            SCOPED_TRACE(testing::Message() << size.x << " by " << size.y << " at " << zoom);
            player.screen = size;
            player.zoom = zoom;
            for (const LeftPanel left :
                 {LeftPanel::Character, LeftPanel::Skills, LeftPanel::Shop, LeftPanel::Stash}) {
                expectAllInReach(layOutPanels(left, true, player.scene()), player);
            }
        }
    }
}

TEST(PanelLayout, LeavesTheWholeBarUncoveredAtTheUsualSize) {
    const Adventurer player;
    const PanelLayout layout = layOutPanels(LeftPanel::Skills, true, player.scene());
    EXPECT_FALSE(layout.left->box.overlaps(player.scene().hud.foot()));
    EXPECT_FALSE(layout.bag->box.overlaps(player.scene().hud.foot()));
}

}  // namespace
}  // namespace cinderpath
