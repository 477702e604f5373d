#include "ui/menu/play_pages.h"

#include "core/translation.h"
#include "ui/menu/page_parts.h"

namespace cinderpath {
namespace {

MenuItem nextPlaceButton(std::size_t place, const MenuContext& context) {
    const std::string name = translated(context.places[place].name);
    return menuButton(Job::Enter, translated("Next: {place}", {{"place", name}}), "", place);
}

std::string helpOfLeaving(const MenuGame& game) {
    if (!game.hasCareer) {
        return translated("What you have done here is not kept.");
    }
    if (!game.hasUnsavedPlay) {
        return translated("Your game is saved.");
    }
    return game.savesOnLeaving ? translated("Your game is saved first.")
                               : translated("Your game is not saved.");
}

/// The words are above the hero and the buttons below.
void layOutEnding(MenuPage& page, Vec2 room, double buttonsTop, std::vector<MenuItem> buttons) {
    page.panel = Box::around(room / 2, {330, 280});
    buttons.push_back(menuButton(Job::ToTitle, translated("Return to title")));
    stackButtons(page, buttonsTop, buttons);
    page.footnote.max.y = page.footnote.min.y;
}

}  // namespace

void layOutPause(MenuPage& page, const MenuContext& context, Vec2 room) {
    const MenuGame& game = context.game;
    std::vector buttons{
        menuButton(Job::Back, translated("Resume"), translated("Back to where you were."))};
    if (game.hasCareer) {
        const std::string key = translated(context.settings.keys.keyOf(Action::QuickSave));
        buttons.push_back(menuButton(Job::ShowSave, translated("Save"),
                                     translated("In play, {key} saves at once.", {{"key", key}})));
        buttons.push_back(loadButton());
    }
    buttons.push_back(optionsButton());

    // Once a map is won, the way on matters more than a fresh start.
    if (context.nextPlace) {
        buttons.push_back(nextPlaceButton(*context.nextPlace, context));
    } else if (!game.isStory) {
        buttons.push_back(menuButton(Job::StartOver, translated("Start over"),
                                     translated("What you have done here is not kept.")));
    }
    buttons.push_back(menuButton(Job::ToTitle, translated("Return to title"), helpOfLeaving(game)));
    buttons.push_back(menuButton(Job::Quit, translated("Quit"), helpOfLeaving(game)));

    page.heading = translated("Paused");
    stackInPanel(page, room, 420, buttons);
}

void layOutDeath(MenuPage& page, const MenuContext& context, Vec2 room) {
    layOutEnding(page, room, context.game.isArena ? 420 : 380,
                 {menuButton(Job::StartOver, translated("Try again"))});
}

void layOutVictory(MenuPage& page, const MenuContext& context, Vec2 room) {
    std::vector<MenuItem> buttons;
    if (context.nextPlace) {
        buttons.push_back(nextPlaceButton(*context.nextPlace, context));
    }
    buttons.push_back(menuButton(Job::Back, translated("Keep exploring")));
    layOutEnding(page, room, 414, buttons);
}

}  // namespace cinderpath
