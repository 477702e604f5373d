/// The pages that change the settings and the keys.
/// `room` is the screen's size at a scale of 1.
#pragma once

#include "ui/menu/menu_page.h"

namespace cinderpath {

/// In pixels at a scale of 1. No other page is as wide.
constexpr double widthOfKeysPage = 1060;

void layOutOptions(MenuPage& page, const MenuContext& context, const Camera& camera, Vec2 room);
void layOutKeys(MenuPage& page, const MenuContext& context, Vec2 room);

}  // namespace cinderpath
