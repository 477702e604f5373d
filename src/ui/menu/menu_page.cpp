#include "ui/menu/menu_page.h"

#include <algorithm>

#include <fmt/core.h>

namespace cinderpath {
namespace {

// In pixels at a scale of 1.
constexpr Vec2 leastRoom{900, 620};
constexpr Vec2 buttonSize{320, 44};
constexpr Vec2 pairedButtonSize{240, 40};
constexpr double buttonPitch = 50;
constexpr double headingHeight = 96;
constexpr double panelMargin = 36;
constexpr double footnoteHeight = 44;

constexpr std::array<std::string_view, 3> qualityLabels{"Low", "Medium", "High"};
constexpr const char* progressIsLost = "What you have done here is not kept.";

MenuItem button(Job job, std::string label, std::string help = "") {
    return {Widget::Button, job, std::move(label), std::move(help)};
}

MenuItem optionsButton() {
    return button(Job::ShowOptions, "Options", "Sound, picture and keys.");
}

MenuItem slider(Job job, std::string label, int percent, std::string help) {
    return {.widget = Widget::Slider,
            .job = job,
            .label = std::move(label),
            .help = std::move(help),
            .value = percent == 0 ? "Off" : fmt::format("{}%", percent),
            .share = percent / 100.0};
}

MenuItem chooser(Job job, std::string label, std::string value, std::string help) {
    return {.widget = Widget::Chooser,
            .job = job,
            .label = std::move(label),
            .help = std::move(help),
            .value = std::move(value)};
}

/// Adds a column of buttons that starts `top` below the top of the panel, and the footnote.
void stackButtons(MenuPage& page, double top, const std::vector<MenuItem>& buttons) {
    Vec2 at{page.panel.centre().x, page.panel.min.y + top + buttonSize.y / 2};
    for (MenuItem item : buttons) {
        item.box = Box::around(at, buttonSize / 2);
        page.items.push_back(item);
        at.y += buttonPitch;
    }

    const double footnoteTop = at.y - buttonSize.y / 2;
    page.footnote = {{page.panel.min.x + panelMargin, footnoteTop},
                     {page.panel.max.x - panelMargin, footnoteTop + footnoteHeight}};
}

/// Adds two buttons side by side at the foot of the panel, with the footnote above them.
void pairButtons(MenuPage& page, MenuItem first, MenuItem second) {
    const Vec2 middle{page.panel.centre().x, page.panel.max.y - panelMargin - 12};
    const Vec2 step{pairedButtonSize.x / 2 + 6, 0};
    first.box = Box::around(middle - step, pairedButtonSize / 2);
    second.box = Box::around(middle + step, pairedButtonSize / 2);
    page.footnote = {{page.panel.min.x + panelMargin, first.box.min.y - footnoteHeight - 4},
                     {page.panel.max.x - panelMargin, first.box.min.y - 4}};
    page.items.push_back(first);
    page.items.push_back(second);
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

/// With more places than rows, the last row turns to the next lot. The last lot is filled up from
/// the one before, so that no button moves from under the pointer.
std::vector<MenuItem> placeButtons(const MenuContext& context) {
    constexpr std::size_t rows = 4;
    const std::size_t count = context.places.size();
    const std::size_t shown = count > rows ? rows - 1 : count;
    const std::size_t lots = count > rows ? (count + shown - 1) / shown : 1;
    const std::size_t lot = context.placeTurns % lots;
    const std::size_t first = std::min(lot * shown, count - shown);

    std::vector<MenuItem> buttons;
    for (std::size_t index = first; index < first + shown; ++index) {
        const Place& place = context.places[index];
        buttons.push_back(button(Job::Enter, "Play: " + place.name, place.about));
        buttons.back().index = index;
    }
    if (lots > 1) {
        buttons.push_back(button(Job::MorePlaces, fmt::format("More places ({}/{})", lot + 1, lots),
                                 fmt::format("There are {} in all.", count)));
    }
    return buttons;
}

void layOutTitle(MenuPage& page, const MenuContext& context, Vec2 room) {
    std::vector<MenuItem> buttons = placeButtons(context);
    buttons.push_back(optionsButton());
    buttons.push_back(button(Job::Quit, "Quit"));

    constexpr double nameHeight = 250;
    const double height =
        nameHeight + static_cast<double>(buttons.size()) * buttonPitch + footnoteHeight;
    page.panel = Box::around({std::max(280.0, room.x * 0.25), room.y / 2}, {260, height / 2});
    stackButtons(page, nameHeight, buttons);
}

MenuItem nextPlaceButton(std::size_t place, const MenuContext& context) {
    MenuItem item = button(Job::Enter, "Next: " + context.places[place].name);
    item.index = place;
    return item;
}

void layOutPause(MenuPage& page, const MenuContext& context, Vec2 room) {
    // Once a map is won, the way on matters more than a fresh start.
    const MenuItem onward = context.nextPlace
                                ? nextPlaceButton(*context.nextPlace, context)
                                : button(Job::StartOver, "Start over", progressIsLost);
    page.panel = Box::around(room / 2, {210, 204});
    stackButtons(page, headingHeight,
                 {button(Job::Back, "Resume", "Back to where you were."), optionsButton(), onward,
                  button(Job::ToTitle, "Return to title", progressIsLost),
                  button(Job::Quit, "Quit", progressIsLost)});
}

MenuItem kickChooser(KickStyle style) {
    return style == KickStyle::Mirror
               ? chooser(Job::WallKick, "Wall kick", "Keeps the angle",
                         "You glance off the wall and carry on, as a ball would.")
               : chooser(Job::WallKick, "Wall kick", "Straight out",
                         "You leave the wall square on, however you came at it.");
}

std::vector<MenuItem> optionRows(const MenuContext& context, const Camera& camera) {
    const Settings& settings = context.settings;
    const std::string_view level = qualityLabels.at(
        static_cast<std::size_t>(settings.quality.value_or(context.automaticQuality)));
    const bool isCramped =
        settings.interfaceScale > 100 &&
        Camera::scaleFor(camera.screenSize, settings.interfaceScale / 100.0) ==
            Camera::scaleFor(camera.screenSize, 2 * mostInterfacePercent / 100.0);

    return {
        slider(Job::MasterVolume, "Volume", settings.masterVolume, "The volume of everything."),
        slider(Job::MusicVolume, "Music", settings.musicVolume, "The volume of the music."),
        slider(Job::EffectsVolume, "Effects", settings.effectsVolume,
               "The volume of blows, steps, menus and ambience."),
        chooser(
            Job::FullScreen, "Full screen", settings.isFullScreen ? "On" : "Off",
            fmt::format("{} switches it at any time.", settings.keys.keyOf(Action::FullScreen))),
        chooser(Job::Quality, "Quality",
                settings.quality ? std::string(level) : fmt::format("Auto ({})", level),
                "Auto lowers it when frames run long."),
        chooser(Job::InterfaceScale, "Interface scale", fmt::format("{}%", settings.interfaceScale),
                isCramped ? "It is as large as this window has room for."
                          : "The size of bars, labels and menus."),
        slider(Job::Shake, "Screen shake", settings.shake, "How hard blows jolt the picture."),
        kickChooser(settings.kickStyle),
    };
}

void layOutOptions(MenuPage& page, const MenuContext& context, const Camera& camera, Vec2 room) {
    page.panel = Box::around(room / 2, {300, 277});
    const Vec2 rowSize{page.panel.size().x - 2 * panelMargin, 40};
    Vec2 corner = page.panel.min + Vec2{panelMargin, headingHeight};
    for (const MenuItem& row : optionRows(context, camera)) {
        addRow(page, row, corner, rowSize, 270);
        corner.y += rowSize.y + 1;
    }
    pairButtons(page, button(Job::ShowKeys, "Keys", "Choose what each key does."),
                button(Job::Back, "Back"));
}

void layOutKeys(MenuPage& page, const MenuContext& context, Vec2 room) {
    constexpr std::size_t rows = (actionCount + 1) / 2;
    constexpr double columnGap = 24;
    constexpr double roomForRows = 396;
    page.panel = Box::around(room / 2, {400, 306});
    const Vec2 rowSize{(page.panel.size().x - columnGap) / 2 - panelMargin,
                       std::min(35.0, std::floor(roomForRows / rows) - 1)};

    for (std::size_t index = 0; index < actionCount; ++index) {
        const auto action = static_cast<Action>(index);
        const MenuItem item{.widget = Widget::Binding,
                            .job = Job::Bind,
                            .label = std::string(factsOf(action).label),
                            .help = "Click it or press Enter, and then press the new key.",
                            .index = index,
                            .value = std::string(context.settings.keys.keyOf(action))};
        const Vec2 offset{index < rows ? 0 : rowSize.x + columnGap,
                          static_cast<double>(index % rows) * (rowSize.y + 1)};
        addRow(page, item, page.panel.min + Vec2{panelMargin, headingHeight} + offset, rowSize,
               130);
    }
    pairButtons(page,
                button(Job::ResetKeys, "Reset keys", "Puts every key back as it was at first."),
                button(Job::Back, "Back"));
}

/// The words are above the hero and the buttons below.
void layOutEnding(MenuPage& page, Vec2 room, double buttonsTop, std::vector<MenuItem> buttons) {
    page.panel = Box::around(room / 2, {330, 280});
    buttons.push_back(button(Job::ToTitle, "Return to title"));
    stackButtons(page, buttonsTop, buttons);
    page.footnote.max.y = page.footnote.min.y;
}

std::vector<MenuItem> waysOnward(const MenuContext& context) {
    std::vector<MenuItem> buttons;
    if (context.nextPlace) {
        buttons.push_back(nextPlaceButton(*context.nextPlace, context));
    }
    buttons.push_back(button(Job::Back, "Keep exploring"));
    return buttons;
}

}  // namespace

MenuPage layOutPage(Page page, const MenuContext& context, const Camera& camera) {
    const double scale =
        std::max(0.25, std::min({camera.interfaceScale(), camera.screenSize.x / leastRoom.x,
                                 camera.screenSize.y / leastRoom.y}));
    const Vec2 room = camera.screenSize / scale;

    MenuPage laid{.page = page, .scale = scale};
    switch (page) {
        case Page::Title:
            layOutTitle(laid, context, room);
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
            layOutEnding(laid, room, 380, {button(Job::StartOver, "Try again")});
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
