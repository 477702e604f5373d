/// What the pages of the menus are laid out from. Sizes are in pixels at a scale of 1.
#pragma once

#include "ui/menu/menu_page.h"

namespace cinderpath {

constexpr double menuButtonPitch = 50;
constexpr double menuHeadingHeight = 96;
constexpr double menuMargin = 36;
constexpr double menuFootnoteHeight = 44;

MenuItem menuButton(Job job, std::string label, std::string help = "", std::size_t index = 0);

// Those that several pages have.
MenuItem optionsButton();
MenuItem backButton();
MenuItem loadButton();

/// Adds a column of buttons that starts `top` below the top of the panel, and the footnote.
void stackButtons(MenuPage& page, double top, const std::vector<MenuItem>& buttons);

/// Makes a panel in the middle of `room` that just holds such a column under a heading.
void stackInPanel(MenuPage& page, Vec2 room, double width, const std::vector<MenuItem>& buttons);

/// Adds buttons side by side at the foot of the panel, with the footnote above them.
void lineUpButtons(MenuPage& page, const std::vector<MenuItem>& buttons);

}  // namespace cinderpath
