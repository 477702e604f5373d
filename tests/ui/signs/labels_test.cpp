#include "ui/signs/labels.h"

#include <gtest/gtest.h>

#include "support/stage.h"
#include "ui/scene.h"
#include "ui/screens.h"

namespace cinderpath {
namespace {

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

}  // namespace
}  // namespace cinderpath
