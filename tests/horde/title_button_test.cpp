#include <gmock/gmock.h>

#include "ui/menu/menu_page.h"

namespace cinderpath {
namespace {

TEST(TitleButton, APlaceThatAsksHasOneAndIsNotAmongTheOtherPlaces) {
    const std::vector<Place> places{{"range.tmj", "Range"}, {"horde.tmj", "Horde", "", true}};
    const Settings settings;
    const MenuGame game{.difficulties = {{"Usual"}}};
    const MenuQuestion question;
    const auto labelsOn = [&](Page page) {
        std::vector<std::string> labels;
        for (const MenuItem& item :
             layOutPage(page, {places, settings, game, question}, {.screenSize = {1280, 720}})
                 .items) {
            labels.push_back(item.label);
        }
        return labels;
    };

    EXPECT_THAT(labelsOn(Page::Title),
                testing::ElementsAre("New game", "Horde", "Other places", "Options", "Quit"));
    EXPECT_THAT(labelsOn(Page::Places), testing::ElementsAre("Play: Range", "Back"));
}

}  // namespace
}  // namespace cinderpath
