/// Reads the whole of a `data/` folder.
#pragma once

#include <filesystem>

#include "content/catalog.h"
#include "io/overlay/overlays.h"
#include "io/tiled/map_conventions.h"

namespace cinderpath {

struct GameData {
    Catalog catalog;
    MapConventions conventions;
};

/// Throws `InputError` at the first fault.
GameData readGameData(const std::filesystem::path& folder, Overlays overlays = {});

}  // namespace cinderpath
