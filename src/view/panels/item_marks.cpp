#include "view/panels/item_marks.h"

#include <array>

#include "view/palette.h"
#include "world/belongings.h"

namespace cinderpath {

Colour colourOfRarity(Rarity rarity) {
    constexpr std::array<Colour, rarityNames.size()> colours{
        {palette::parchment, {132, 170, 255}, {255, 232, 96}, {255, 146, 54}}};
    return colours.at(static_cast<std::size_t>(rarity));
}

void drawRarityMark(Easel& easel, Rarity rarity, Vec2 centre, double size, double opacity) {
    if (rarity != Rarity::Common) {
        easel.pictures.draw(
            "rarities/" + std::string(rarityNames.at(static_cast<std::size_t>(rarity))),
            Box::around(centre, {size / 2, size / 2}),
            {.tint = faded(colourOfRarity(rarity), opacity)});
    }
}

void drawKeptPotion(Easel& easel, std::size_t slot, const Box& face) {
    if (slot == healthPotionSlot || slot == manaPotionSlot) {
        easel.pictures.draw(slot == healthPotionSlot ? "icons/potion" : "icons/mana_potion", face,
                            {.tint = faded(palette::white, 0.16)});
    }
}

void drawChangeArrow(Easel& easel, bool isGain, Vec2 centre, double size) {
    const double up = isGain ? -1 : 1;
    for (const bool isEdge : {true, false}) {
        const double reach = size * (isEdge ? 0.72 : 0.5);
        const Colour colour = isGain ? gainColour : palette::alarm;
        easel.canvas.convex(std::array{centre + Vec2{0, up * reach * (isEdge ? 1.05 : 0.9)},
                                       centre + Vec2{reach, -up * reach * 0.7},
                                       centre + Vec2{-reach, -up * reach * 0.7}},
                            isEdge ? palette::ink : colour);
    }
}

}  // namespace cinderpath
