#include "ui/menu/page_parts.h"

#include <utility>

#include "core/translation.h"

namespace cinderpath {

MenuItem menuButton(Job job, std::string label, std::string help, std::size_t index) {
    return {Widget::Button, job, std::move(label), std::move(help), index};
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

void stackButtons(MenuPage& page, double top, const std::vector<MenuItem>& buttons) {
    constexpr Vec2 size{320, 44};
    Vec2 at{page.panel.centre().x, page.panel.min.y + top + size.y / 2};
    for (MenuItem item : buttons) {
        item.box = Box::around(at, size / 2);
        page.items.push_back(item);
        at.y += menuButtonPitch;
    }

    const double footnoteTop = at.y - size.y / 2;
    page.footnote = {{page.panel.min.x + menuMargin, footnoteTop},
                     {page.panel.max.x - menuMargin, footnoteTop + menuFootnoteHeight}};
}

void stackInPanel(MenuPage& page, Vec2 room, double width, const std::vector<MenuItem>& buttons) {
    const double height = menuHeadingHeight +
                          static_cast<double>(buttons.size()) * menuButtonPitch +
                          menuFootnoteHeight + menuMargin / 2;
    page.panel = Box::around(room / 2, Vec2{width, height} / 2);
    stackButtons(page, menuHeadingHeight, buttons);
}

void lineUpButtons(MenuPage& page, const std::vector<MenuItem>& buttons) {
    constexpr Vec2 size{240, 40};
    constexpr double pitch = size.x + 12;
    Vec2 at{page.panel.centre().x - pitch * static_cast<double>(buttons.size() - 1) / 2,
            page.panel.max.y - menuMargin - 12};
    for (MenuItem item : buttons) {
        item.box = Box::around(at, size / 2);
        page.items.push_back(item);
        at.x += pitch;
    }

    const double footnoteFoot = at.y - size.y / 2 - 4;
    page.footnote = {{page.panel.min.x + menuMargin, footnoteFoot - menuFootnoteHeight},
                     {page.panel.max.x - menuMargin, footnoteFoot}};
}

}  // namespace cinderpath
