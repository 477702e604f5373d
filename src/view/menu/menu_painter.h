/// Draws the open page of the menus over whatever is on screen.
#pragma once

#include "ui/menu/menu.h"
#include "view/easel/easel.h"

namespace cinderpath {

/// What the pages tell of besides their items.
struct MenuNews {
    /// For a victory: the item that won the map, or if that is null, what was to be done.
    const Kind* prize = nullptr;
    std::string objective;

    /// A fault of the settings file, or empty.
    std::string trouble;
};

void drawMenu(Easel& easel, const Menu& menu, Vec2 screenSize, const MenuNews& news);

/// Covers the screen in black, from not at all (0) to wholly (1), with a place's name on it.
void drawCurtain(Easel& easel, Vec2 screenSize, double opacity, std::string_view name);

}  // namespace cinderpath
