/// What chance can make of an item, how much is found, and what it is worth.
#pragma once

#include <string>
#include <vector>

#include "content/ids.h"
#include "content/stats.h"

namespace cinderpath {

struct Affix {
    std::string id;

    /// What it makes of an item's name, such as "Keen {item}" or "{item} of the Fox".
    std::string name;

    Stat stat{};
};

struct Treasure {
    std::vector<Affix> affixes;

    const Affix& operator[](AffixId id) const { return affixes.at(static_cast<std::size_t>(id)); }
};

}  // namespace cinderpath
