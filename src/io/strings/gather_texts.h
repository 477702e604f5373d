/// Finds every text that a player may read, in code, data and maps.
#pragma once

#include <filesystem>
#include <vector>

#include "io/overlay/overlays.h"
#include "io/strings/strings_file.h"

namespace cinderpath {

/// From `src/`, `data/` and `maps/` of the game's folder, and then from the overlays. Each text
/// comes once, under the first file that has it, with nothing to be shown. Throws `InputError`.
std::vector<StringEntry> gatherTexts(const std::filesystem::path& gameFolder, Overlays overlays);

}  // namespace cinderpath
