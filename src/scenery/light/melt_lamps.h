/// The light that molten pits throw on their banks.
#pragma once

#include <vector>

#include "content/look/scenery.h"

namespace cinderpath {

/// One for about every two tiles of bank, inside the pit. None unless the mood has a melt.
std::vector<Lamp> lampsOfMelt(const Scenery& scenery);

}  // namespace cinderpath
