/// The interface holds together at every size of window and every scale.
#include <gmock/gmock.h>

#include "support/stage.h"
#include "ui/menu/menu_page.h"
#include "ui/scene.h"
#include "ui/text/text_wrap.h"

namespace cinderpath {
namespace {

using testing::ElementsAre;

GlyphWidths evenGlyphs() {
    GlyphWidths glyphs;
    glyphs.ascii.fill(0.5);
    return glyphs;
}

std::vector<Camera> everyCamera() {
    std::vector<Camera> cameras;
    for (const Vec2 size : {Vec2{640, 480}, Vec2{1024, 640}, Vec2{1280, 720}, Vec2{1001, 1777},
                            Vec2{1920, 1080}, Vec2{3440, 1440}, Vec2{3840, 2160}}) {
        for (const double zoom : {0.75, 1.0, 1.5}) {
            cameras.push_back(Camera::lookingAt({}, size, zoom));
        }
    }
    return cameras;
}

/// Boxes may touch, and rounding may put one a pixel out.
void expectApartAndOnScreen(const std::vector<Box>& boxes, const Camera& camera) {
    SCOPED_TRACE(testing::Message() << camera.screenSize.x << " by " << camera.screenSize.y
                                    << " at " << camera.interfaceZoom);
    const Box screen = Box{{}, camera.screenSize}.grown(1);
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        EXPECT_TRUE(screen.contains(boxes[index].min) && screen.contains(boxes[index].max))
            << index;
        for (std::size_t other = 0; other < index; ++other) {
            EXPECT_FALSE(boxes[index].grown(-0.5).overlaps(boxes[other])) << index << ", " << other;
        }
    }
}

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

TEST(MenuLayout, EveryPageFitsEveryScreen) {
    const std::vector<Place> places(4);
    const Settings settings;
    const MenuGame game{.difficulties = std::vector<DifficultyCard>(3),
                        .slots = std::vector<SlotCard>(saveSlotCount),
                        .latestSlot = 0,
                        .hasCareer = true};
    const MenuQuestion question;
    for (const Camera& camera : everyCamera()) {
        for (const Page page : {Page::Title, Page::Pause, Page::Options, Page::Keys, Page::Death,
                                Page::Victory, Page::NewGame, Page::Save, Page::Load}) {
            const MenuPage laid =
                layOutPage(page, {places, settings, game, question, Quality::High, 1}, camera);
            std::vector<Box> boxes{laid.footnote};
            for (const MenuItem& item : laid.items) {
                boxes.push_back(item.box);
            }

            expectApartAndOnScreen(boxes, camera);
            expectApartAndOnScreen({laid.panel}, camera);
        }
    }
}

TEST(Labels, OfAHeapAllFindRoomClearOfTheHeroAndTheInterfaceWhereverItLies) {
    // At the hero's feet, at the top edge, in a corner, under the minimap and under the bar.
    for (const auto& [hero, heap] : {std::pair{"12, 7", "12, 7.5"},
                                     {"12, 9", "12, 1.6"},
                                     {"14.5, 9", "1.3, 1.6"},
                                     {"10, 7", "21, 2"},
                                     {"12, 5", "12, 12"}}) {
        std::string entities = R"({"name": "hero", "kind": "hero", "at": [)" + std::string(hero);
        for (int item = 0; item < 50; ++item) {
            entities += R"(]}, {"kind": "health_potion", "name": "p)" + std::to_string(item) +
                        R"(", "at": [)" + heap;
        }
        const Stage stage(entities + "]}");
        const Scene scene(stage.simulation, {1280, 720}, evenGlyphs());

        std::vector<Box> boxes{scene.heroBox(), scene.hud.bar, scene.hud.minimap, scene.hud.target};
        for (const ItemLabel& label : scene.labels()) {
            boxes.push_back(label.box);
        }
        EXPECT_EQ(scene.labels().size(), 50) << heap;
        expectApartAndOnScreen(boxes, scene.camera);
    }
}

TEST(Labels, OneThatTheHeroIsInTheWayOfStaysBesideItsItem) {
    const Stage stage(R"({"name": "hero", "kind": "hero", "at": [12, 7]},
                         {"name": "bow", "kind": "bow", "at": [12, 7.5]})");
    const FigureShapes tallHero{{stage["hero"], {.height = 2}}};
    const Scene scene(stage.simulation, {1280, 720}, evenGlyphs(), 1, &tallHero);

    EXPECT_FALSE(scene.labels().at(0).box.overlaps(scene.heroBox()));
    EXPECT_LT(distance(scene.camera.toWorld(scene.labels()[0].box.centre()), {12, 7.5}), 1.2);
}

TEST(TextWrap, BreaksAtSpacesAndLineFeedsAndNeverInsideACharacter) {
    EXPECT_THAT(wrapText("one two three\n\nfour", evenGlyphs(), 2, 8),
                ElementsAre("one two", "three", "", "four"));
    EXPECT_THAT(wrapText("ééééé", evenGlyphs(), 2, 2), ElementsAre("éé", "éé", "é"));
    EXPECT_THAT(wrapText("éa", evenGlyphs(), 2, 0), ElementsAre("é", "a"));
}

}  // namespace
}  // namespace cinderpath
