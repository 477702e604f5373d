/// The pages that begin, save and load a game, and the words for a save.
#pragma once

#include "ui/menu/menu_page.h"

namespace cinderpath {

std::string nameOfSaveSlot(std::size_t slot);

/// Its area, level and date, on one line.
std::string describeSave(const SaveCard& card);

/// What is wrong with a slot that cannot be loaded.
std::string troubleWith(const SlotCard& slot);

void layOutNewGame(MenuPage& page, const MenuGame& game, Vec2 room);

/// For the Save page or the Load page.
void layOutSlots(MenuPage& page, const MenuGame& game, Vec2 room);

void layOutQuestion(MenuPage& page, const MenuQuestion& question, Vec2 room);

}  // namespace cinderpath
