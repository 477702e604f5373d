/// A menu of two places, worked by keys and clicks.
#pragma once

#include <algorithm>

#include <gtest/gtest.h>

#include "ui/menu/menu.h"

namespace cinderpath {

class Menus : public testing::Test {
protected:
    void open(Page page, std::optional<std::size_t> nextPlace = std::nullopt) {
        menu.open(page, nextPlace);
        wait(0);
    }

    void wait(double seconds) { menu.update(seconds, {1920, 1080}, Quality::Medium); }

    /// The response to the last.
    MenuResponse press(std::initializer_list<std::string_view> keys) {
        MenuResponse response;
        for (const std::string_view key : keys) {
            response = menu.handle(KeyChanged{key, true});
            menu.handle(KeyChanged{key, false});
        }
        return response;
    }

    MenuResponse drag(Vec2 from, Vec2 to) {
        menu.handle(PointerMoved{from});
        menu.handle(KeyChanged{keys::leftClick, true});
        menu.handle(PointerMoved{to});
        return menu.handle(KeyChanged{keys::leftClick, false});
    }

    MenuResponse click(Vec2 pixel) { return drag(pixel, pixel); }
    MenuResponse click(std::string_view label) { return click(item(label).box.centre()); }

    MenuItem item(std::string_view label) const {
        const std::vector<MenuItem> items = menu.page().items;
        return items.at(std::ranges::find(items, label, &MenuItem::label) - items.begin());
    }

    std::string focused() const { return menu.page().items.at(menu.focus()).label; }

    Settings settings;
    Menu menu{{{"a.tmj", "Camp", "By the fire."}, {"b.tmj", "Crypt", "Below."}}, settings};
};

}  // namespace cinderpath
