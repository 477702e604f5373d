#include "ui/menu/menu_page.h"

#include <gtest/gtest.h>

#include "ui/screens.h"

namespace cinderpath {
namespace {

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

}  // namespace
}  // namespace cinderpath
