/// Draws the open page of the menus over whatever is on screen.
#pragma once

#include "ui/menu/menu.h"
#include "view/easel/easel.h"

namespace cinderpath {

/// `prize` is the item that won the map, or null. `trouble` is a fault to tell of, or empty.
void drawMenu(Easel& easel, const Menu& menu, Vec2 screenSize, const Kind* prize,
              const std::string& trouble);

/// Covers the screen in black, from not at all (0) to wholly (1), with a place's name on it.
void drawCurtain(Easel& easel, Vec2 screenSize, double opacity, std::string_view name);

}  // namespace cinderpath
