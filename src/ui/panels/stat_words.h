/// Stats and the names of items, as a player reads them. All is translated already.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/catalog.h"
#include "content/item.h"

namespace cinderpath {

/// With no more digits than matter: "124", "12.5", "0.35".
std::string figureOf(double value);

/// "+12", "−0.5".
std::string signedFigureOf(double value);

/// "12%", for 0.12.
std::string percentOf(double share);

/// What so much more of the stat does, or so much less: "+12% attack speed".
std::string wordsFor(Stat stat, double amount);

/// One for each that is not 0.
std::vector<std::string> wordsFor(const Stats& stats);

std::string nameOfAttribute(Stat attribute);
std::string nameOfRarity(Rarity rarity);

/// Nothing for an item that is neither worn nor held.
std::optional<Rarity> rarityOfGear(const Item& item, const Catalog& catalog);

/// With its first prefix and its first suffix: "Keen Sword of the Fox". Gold has its amount.
std::string nameOfItem(const Item& item, const Catalog& catalog);

}  // namespace cinderpath
