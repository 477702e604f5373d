/// Reads a Tiled JSON map and the files that it names.
#pragma once

#include <filesystem>

#include "io/tiled/format/map_files.h"
#include "io/tiled/format/tiled_map.h"

namespace cinderpath {

/// Throws `InputError`.
TiledMap readMap(const std::filesystem::path& file, MapFiles& files);

}  // namespace cinderpath
