#include "ui/menu/option_pages.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/translation.h"
#include "ui/menu/page_parts.h"

namespace cinderpath {
namespace {

constexpr std::array qualityLabels{translatable("Low"), translatable("Medium"),
                                   translatable("High")};

std::string inPercent(int percent) {
    return translated("{number}%", {{"number", std::to_string(percent)}});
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

}  // namespace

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
    page.panel = Box::around(room / 2, {widthOfKeysPage / 2, 306});
    const Vec2 pitch{(widthOfKeysPage - 2 * menuMargin + columnGap) / columns,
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

}  // namespace cinderpath
