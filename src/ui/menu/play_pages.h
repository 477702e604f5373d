/// The pages that break in on play: a pause, a death and a victory.
/// `room` is the screen's size at a scale of 1.
#pragma once

#include "ui/menu/menu_page.h"

namespace cinderpath {

void layOutPause(MenuPage& page, const MenuContext& context, Vec2 room);
void layOutDeath(MenuPage& page, const MenuContext& context, Vec2 room);
void layOutVictory(MenuPage& page, const MenuContext& context, Vec2 room);

}  // namespace cinderpath
