#include "ui/hud/hud_layout.h"

#include <gtest/gtest.h>

#include "ui/screens.h"

namespace cinderpath {
namespace {

TEST(HudLayout, NothingOverlapsOrLeavesTheScreenOrCoversTheHero) {
    for (const Camera& camera : everyCamera()) {
        const HudLayout hud = layOutHud(camera, 12);
        std::vector<Box> boxes{hud.health,     hud.mana,    hud.weaponName, hud.attacks[0],
                               hud.attacks[1], hud.minimap, hud.target,     hud.objective};
        boxes.insert(boxes.end(), hud.slots.begin(), hud.slots.end());
        boxes.insert(boxes.end(), hud.moves.begin(), hud.moves.end());
        boxes.push_back(Box::around(camera.screenSize / 2, Vec2{0.5, 0.5} * camera.pixelsPerTile));

        expectApartAndOnScreen(boxes, camera);
        expectApartAndOnScreen({hud.foot(), hud.minimap}, camera);
    }
}

TEST(HudLayout, GrowsWithTheScreenAndTheOptionWhileThereIsRoom) {
    EXPECT_EQ(Camera::scaleFor({1024, 640}, 1), 1);
    EXPECT_EQ(Camera::scaleFor({3840, 2160}, 1), 3);
    EXPECT_EQ(Camera::scaleFor({1280, 720}, 0.75), 0.75);
    EXPECT_EQ(Camera::scaleFor({1280, 720}, 1.3), 1.3);
    EXPECT_EQ(Camera::scaleFor({1024, 640}, 1.5), 1.05);
}

TEST(HudLayout, KeepsClicksOnlyWhereItIsSolid) {
    const HudLayout hud = layOutHud(Camera::lookingAt({}, {1280, 720}), 12);

    EXPECT_TRUE(hud.takesClickAt(hud.mana.centre()));
    EXPECT_TRUE(hud.takesClickAt(hud.slots.back().centre()));
    EXPECT_FALSE(hud.takesClickAt(hud.healthFrame.min + Vec2{5, 5}));
    EXPECT_FALSE(hud.takesClickAt(hud.minimap.centre()));
}

}  // namespace
}  // namespace cinderpath
