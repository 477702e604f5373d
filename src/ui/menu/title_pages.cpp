#include "ui/menu/title_pages.h"

#include <algorithm>
#include <span>

#include "core/translation.h"
#include "ui/menu/page_parts.h"
#include "ui/menu/save_pages.h"

namespace cinderpath {
namespace {

/// An index into the places. With no act, the title lists them all anyway.
std::optional<std::size_t> placeOnTitle(const MenuContext& context) {
    const auto found = std::ranges::find_if(context.places, &Place::isOnTitle);
    if (found == context.places.end() || context.game.difficulties.empty()) {
        return std::nullopt;
    }
    return found - context.places.begin();
}

/// Indices into the places.
std::vector<std::size_t> placesOnOffer(const MenuContext& context) {
    std::vector<std::size_t> offered;
    for (std::size_t index = 0; index < context.places.size(); ++index) {
        if (std::ranges::count(context.game.placesOfAct, index) == 0 &&
            index != placeOnTitle(context)) {
            offered.push_back(index);
        }
    }
    return offered;
}

/// With more places than rows, the last row turns to the next lot. The last lot is filled up from
/// the one before, so that no button moves from under the pointer.
std::vector<MenuItem> placeButtons(const MenuContext& context, std::size_t rows) {
    const std::vector<std::size_t> offered = placesOnOffer(context);
    const std::size_t count = offered.size();
    const std::size_t shown = count > rows ? rows - 1 : count;
    const std::size_t lots = count > rows ? (count + shown - 1) / shown : 1;
    const std::size_t lot = context.placeTurns % lots;

    std::vector<MenuItem> buttons;
    for (const std::size_t index :
         std::span(offered).subspan(std::min(lot * shown, count - shown), shown)) {
        const Place& place = context.places[index];
        buttons.push_back(
            menuButton(Job::Enter, translated("Play: {place}", {{"place", translated(place.name)}}),
                       translated(place.about), index));
    }
    if (lots > 1) {
        buttons.push_back(menuButton(
            Job::MorePlaces,
            translated("More places ({page}/{pages})",
                       {{"page", std::to_string(lot + 1)}, {"pages", std::to_string(lots)}}),
            translated("There are {count} in all.", {{"count", std::to_string(count)}})));
    }
    return buttons;
}

std::vector<MenuItem> waysIntoTheAct(const MenuContext& context) {
    const MenuGame& game = context.game;
    std::vector<MenuItem> buttons;
    if (game.latestSlot) {
        const SlotCard& slot = game.slots.at(*game.latestSlot);
        buttons.push_back(menuButton(
            Job::Load, translated("Continue"),
            slot.state == SlotState::Sound ? describeSave(slot.latest) : troubleWith(slot),
            *game.latestSlot));
    }

    buttons.push_back(menuButton(Job::ShowNewGame, translated("New game"),
                                 translated("Begin the story from its first step.")));
    if (std::ranges::count(game.slots, SlotState::Empty, &SlotCard::state) <
        std::ssize(game.slots)) {
        buttons.push_back(loadButton());
    }
    if (const std::optional<std::size_t> index = placeOnTitle(context)) {
        const Place& place = context.places[*index];
        buttons.push_back(
            menuButton(Job::Enter, translated(place.name), translated(place.about), *index));
    }
    if (!placesOnOffer(context).empty()) {
        buttons.push_back(menuButton(Job::ShowPlaces, translated("Other places"),
                                     translated("Maps that stand apart from the story.")));
    }
    return buttons;
}

}  // namespace

void layOutTitle(MenuPage& page, const MenuContext& context, Vec2 room) {
    std::vector<MenuItem> buttons =
        context.game.difficulties.empty() ? placeButtons(context, 4) : waysIntoTheAct(context);
    buttons.push_back(optionsButton());
    buttons.push_back(menuButton(Job::Quit, translated("Quit")));

    // The gap under the name closes before a button leaves a low window.
    const double rest = static_cast<double>(buttons.size()) * menuButtonPitch + menuFootnoteHeight;
    const double nameHeight = std::min(250.0, room.y - rest);
    const double height = nameHeight + rest;
    page.panel = Box::around({std::max(280.0, room.x * 0.25), room.y / 2}, {260, height / 2});
    stackButtons(page, nameHeight, buttons);
}

void layOutPlaces(MenuPage& page, const MenuContext& context, Vec2 room) {
    std::vector<MenuItem> buttons = placeButtons(context, 7);
    buttons.push_back(backButton());
    page.heading = translated("Other places");
    stackInPanel(page, room, 520, buttons);
}

}  // namespace cinderpath
