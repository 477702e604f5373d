/// The title, and the list of places that it leads to.
/// `room` is the screen's size at a scale of 1.
#pragma once

#include "ui/menu/menu_page.h"

namespace cinderpath {

void layOutTitle(MenuPage& page, const MenuContext& context, Vec2 room);
void layOutPlaces(MenuPage& page, const MenuContext& context, Vec2 room);

}  // namespace cinderpath
