/// The tileset through which Tiled and the loader know the game's palette.
#pragma once

#include <filesystem>
#include <string_view>

#include "content/scenery_styles.h"

namespace cinderpath {

/// `image` is the name of a picture beside `file`, with the tiles in one row. Throws `InputError`.
void writePaletteTileset(const std::filesystem::path& file, const SceneryStyles& styles,
                         std::string_view image, int tilePixels);

}  // namespace cinderpath
