/// All that a loaded map means, in a form that two maps can be compared by.
#pragma once

#include <filesystem>
#include <string>

#include "io/tiled/load_map.h"

namespace cinderpath {

/// With the game's own data.
LoadedMap loadWithShippedData(const std::filesystem::path& file);

/// The level and the art, a fact to a line. It does not depend on where the files are. A map that
/// does not load gives the cause.
std::string accountOfMap(const std::filesystem::path& file);

}  // namespace cinderpath
