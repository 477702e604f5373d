/// How rarity, gains and losses are shown. Each has a shape as well as a colour.
#pragma once

#include "content/item.h"
#include "view/easel/easel.h"

namespace cinderpath {

constexpr Colour gainColour{132, 226, 124};

Colour colourOfRarity(Rarity rarity);

/// A disc for magic, a lozenge for rare and a star for unique, about `size` pixels across. Common
/// has none.
void drawRarityMark(Easel& easel, Rarity rarity, Vec2 centre, double size, double opacity = 1);

/// In an empty slot of a career's belt: a shadow of the potion that it is kept for, if it is.
void drawKeptPotion(Easel& easel, std::size_t slot, const Box& face);

/// Green and upward, or red and downward.
void drawChangeArrow(Easel& easel, bool isGain, Vec2 centre, double size);

}  // namespace cinderpath
