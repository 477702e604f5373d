#include "ui/menu/menu_page.h"

#include <algorithm>

#include "core/translation.h"
#include "ui/menu/page_parts.h"
#include "ui/menu/save_pages.h"

namespace cinderpath {
namespace {

// In pixels at a scale of 1.
constexpr Vec2 leastRoom{900, 620};
constexpr double widthOfKeys = 1060;

constexpr std::array qualityLabels{translatable("Low"), translatable("Medium"),
                                   translatable("High")};

std::string inPercent(int percent) {
    return translated("{number}%", {{"number", std::to_string(percent)}});
}

MenuItem optionsButton() {
    return menuButton(Job::ShowOptions, translated("Options"),
                      translated("Sound, picture and keys."));
}

MenuItem backButton() {
    return menuButton(Job::Back, translated("Back"));
}

MenuItem loadButton() {
    return menuButton(Job::ShowLoad, translated("Load"), translated("Choose a saved game."));
}

MenuItem slider(Job job, std::string label, int percent, std::string help) {
    return {.widget = Widget::Slider,
            .job = job,
            .label = std::move(label),
            .help = std::move(help),
            .value = percent == 0 ? translated("Off") : inPercent(percent),
            .share = percent / 100.0};
}

MenuItem chooser(Job job, std::string label, std::string value, std::string help) {
    return {.widget = Widget::Chooser,
            .job = job,
            .label = std::move(label),
            .help = std::move(help),
            .value = std::move(value)};
}

void addRow(MenuPage& page, MenuItem item, Vec2 corner, Vec2 size, double controlWidth) {
    item.box = {corner, corner + size};
    const double inset = size.y < 30 ? 1 : 4;
    item.control = {{item.box.max.x - controlWidth - 12, corner.y + inset},
                    item.box.max - Vec2{12, inset}};

    // A slider's value is written beside its track.
    if (item.widget == Widget::Slider) {
        item.control.min.x += 8;
        item.control.max.x -= 62;
    }
    page.items.push_back(item);
}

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

MenuItem kickChooser(KickStyle style) {
    const std::string label = translated("Wall kick");
    return style == KickStyle::Mirror
               ? chooser(Job::WallKick, label, translated("Keeps the angle"),
                         translated("You glance off the wall and carry on, as a ball would."))
               : chooser(Job::WallKick, label, translated("Straight out"),
                         translated("You leave the wall square on, however you came at it."));
}

std::vector<MenuItem> optionRows(const MenuContext& context, const Camera& camera) {
    const Settings& settings = context.settings;
    const std::string level = translated(qualityLabels.at(
        static_cast<std::size_t>(settings.quality.value_or(context.automaticQuality))));
    const std::string screenKey = translated(settings.keys.keyOf(Action::FullScreen));
    const bool isCramped =
        settings.interfaceScale > 100 &&
        Camera::scaleFor(camera.screenSize, settings.interfaceScale / 100.0) ==
            Camera::scaleFor(camera.screenSize, 2 * mostInterfacePercent / 100.0);

    return {
        slider(Job::MasterVolume, translated("Volume"), settings.masterVolume,
               translated("The volume of everything.")),
        slider(Job::MusicVolume, translated("Music"), settings.musicVolume,
               translated("The volume of the music.")),
        slider(Job::EffectsVolume, translated("Effects"), settings.effectsVolume,
               translated("The volume of blows, steps, menus and ambience.")),
        chooser(Job::FullScreen, translated("Full screen"),
                settings.isFullScreen ? translated("On") : translated("Off"),
                translated("{key} switches it at any time.", {{"key", screenKey}})),
        chooser(Job::Quality, translated("Quality"),
                settings.quality ? level : translated("Auto ({quality})", {{"quality", level}}),
                translated("Auto lowers it when frames run long.")),
        chooser(Job::InterfaceScale, translated("Interface scale"),
                inPercent(settings.interfaceScale),
                isCramped ? translated("It is as large as this window has room for.")
                          : translated("The size of bars, labels and menus.")),
        slider(Job::Shake, translated("Screen shake"), settings.shake,
               translated("How hard blows jolt the picture.")),
        kickChooser(settings.kickStyle),
    };
}

void layOutOptions(MenuPage& page, const MenuContext& context, const Camera& camera, Vec2 room) {
    page.heading = translated("Options");
    page.panel = Box::around(room / 2, {300, 277});
    const Vec2 rowSize{page.panel.size().x - 2 * menuMargin, 40};
    Vec2 corner = page.panel.min + Vec2{menuMargin, menuHeadingHeight};
    for (const MenuItem& row : optionRows(context, camera)) {
        addRow(page, row, corner, rowSize, 270);
        corner.y += rowSize.y + 1;
    }
    lineUpButtons(page, {menuButton(Job::ShowKeys, translated("Keys"),
                                    translated("Choose what each key does.")),
                         backButton()});
}

void layOutKeys(MenuPage& page, const MenuContext& context, Vec2 room) {
    constexpr std::size_t columns = 3;
    constexpr std::size_t rows = (actionCount + columns - 1) / columns;
    constexpr double columnGap = 12;
    constexpr double roomForRows = 396;
    page.heading = translated("Keys");
    page.panel = Box::around(room / 2, {widthOfKeys / 2, 306});
    const Vec2 pitch{(widthOfKeys - 2 * menuMargin + columnGap) / columns,
                     std::min(36.0, std::floor(roomForRows / rows))};

    for (std::size_t index = 0; index < actionCount; ++index) {
        const auto action = static_cast<Action>(index);
        const MenuItem item{
            .widget = Widget::Binding,
            .job = Job::Bind,
            .label = translated(factsOf(action).label),
            .help = translated("Click it or press Enter, and then press the new key."),
            .index = index,
            .value = translated(context.settings.keys.keyOf(action))};
        const std::size_t column = index / rows;
        const Vec2 offset{static_cast<double>(column) * pitch.x,
                          static_cast<double>(index % rows) * pitch.y};
        addRow(page, item, page.panel.min + Vec2{menuMargin, menuHeadingHeight} + offset,
               pitch - Vec2{columnGap, 1}, 112);
    }
    lineUpButtons(page, {menuButton(Job::ResetKeys, translated("Reset keys"),
                                    translated("Puts every key back as it was at first.")),
                         backButton()});
}

/// The words are above the hero and the buttons below.
void layOutEnding(MenuPage& page, Vec2 room, double buttonsTop, std::vector<MenuItem> buttons) {
    page.panel = Box::around(room / 2, {330, 280});
    buttons.push_back(menuButton(Job::ToTitle, translated("Return to title")));
    stackButtons(page, buttonsTop, buttons);
    page.footnote.max.y = page.footnote.min.y;
}

std::vector<MenuItem> waysOnward(const MenuContext& context) {
    std::vector<MenuItem> buttons;
    if (context.nextPlace) {
        buttons.push_back(nextPlaceButton(*context.nextPlace, context));
    }
    buttons.push_back(menuButton(Job::Back, translated("Keep exploring")));
    return buttons;
}

}  // namespace

MenuPage layOutPage(Page page, const MenuContext& context, const Camera& camera) {
    const double leastWidth = page == Page::Keys ? widthOfKeys + 20 : leastRoom.x;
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
            layOutEnding(laid, room, context.game.isArena ? 420 : 380,
                         {menuButton(Job::StartOver, translated("Try again"))});
            break;
        case Page::Victory:
            layOutEnding(laid, room, 414, waysOnward(context));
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
