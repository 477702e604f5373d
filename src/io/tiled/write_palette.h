/// The tileset through which Tiled and the loader know the game's palette.
#pragma once

#include <string>
#include <string_view>

#include "content/scenery_styles.h"

namespace cinderpath {

/// `image` is the name of a picture beside the file, with the tiles in one row.
std::string paletteTilesetText(const SceneryStyles& styles, std::string_view image, int tilePixels);

}  // namespace cinderpath
