/// Draws the open page of the menus over whatever is on screen.
#pragma once

#include "sim/horde/horde_run.h"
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

    /// For a death in an arena, or else null; and the best score before it.
    const HordeRun* run = nullptr;
    std::int64_t scoreToBeat = 0;
};

void drawMenu(Easel& easel, const Menu& menu, Vec2 screenSize, const MenuNews& news);

/// What has come of saving or loading, in play or in a menu.
struct SaveSign {
    /// Translated. With none, nothing is drawn.
    std::string words;

    /// Either stays long enough to be read with care.
    bool isTrouble = false;
    bool isLong = false;

    /// In seconds.
    double age = 0;
};

void drawSaveSign(Easel& easel, const SaveSign& sign, Vec2 screenSize, double scale);

/// Covers the screen in black, from not at all (0) to wholly (1), with a place's name on it.
void drawCurtain(Easel& easel, Vec2 screenSize, double opacity, std::string_view name);

}  // namespace cinderpath
