#include "ui/menu/menu_page.h"

#include <algorithm>

#include "ui/menu/option_pages.h"
#include "ui/menu/play_pages.h"
#include "ui/menu/save_pages.h"
#include "ui/menu/title_pages.h"

namespace cinderpath {
namespace {

// In pixels at a scale of 1.
constexpr Vec2 leastRoom{900, 620};

}  // namespace

MenuPage layOutPage(Page page, const MenuContext& context, const Camera& camera) {
    const double leastWidth = page == Page::Keys ? widthOfKeysPage + 20 : leastRoom.x;
    const double scale =
        std::max(0.25, std::min({camera.interfaceScale(), camera.screenSize.x / leastWidth,
                                 camera.screenSize.y / leastRoom.y}));
    const Vec2 room = camera.screenSize / scale;

    MenuPage laid{.page = page, .scale = scale};
    switch (page) {
        case Page::Title:
            layOutTitle(laid, context, room);
            break;
        case Page::Places:
            layOutPlaces(laid, context, room);
            break;
        case Page::NewGame:
            layOutNewGame(laid, context.game, room);
            break;
        case Page::Save:
        case Page::Load:
            layOutSlots(laid, context.game, room);
            break;
        case Page::Question:
            layOutQuestion(laid, context.question, room);
            break;
        case Page::Pause:
            layOutPause(laid, context, room);
            break;
        case Page::Options:
            layOutOptions(laid, context, camera, room);
            break;
        case Page::Keys:
            layOutKeys(laid, context, room);
            break;
        case Page::Death:
            layOutDeath(laid, context, room);
            break;
        case Page::Victory:
            layOutVictory(laid, context, room);
            break;
    }

    const auto toPixels = [scale](Box& box) { box = {box.min * scale, box.max * scale}; };
    toPixels(laid.panel);
    toPixels(laid.footnote);
    for (MenuItem& item : laid.items) {
        toPixels(item.box);
        toPixels(item.control);
    }
    return laid;
}

}  // namespace cinderpath
