/// Finds room for the names of the items on screen.
#pragma once

#include <vector>

#include "ui/scene.h"

namespace cinderpath {

/// Each label is as near the top of its item as it can be without covering the hero, the interface
/// or another label, or leaving the screen. One for which there is no such place is left out.
std::vector<ItemLabel> layOutLabels(const Scene& scene);

/// Before the name of gear that is better than common, for its mark. In pixels at a scale of 1.
constexpr double labelMarkRoom = 14;

/// Translated already. In a career it has the item's affixes, or its amount.
std::string wordsOfLabel(Entity item, const Scene& scene);

/// Only gear has one, and only in a career.
std::optional<Rarity> rarityOfLabel(Entity item, const Scene& scene);

}  // namespace cinderpath
