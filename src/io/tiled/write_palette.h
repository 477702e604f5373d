/// The tileset through which Tiled and the loader know the game's palette.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "content/look/scenery_styles.h"

namespace cinderpath {

/// The tiles of the palette in `file`, and then those of `wanted` that it lacks. Maps name tiles by
/// their places, so none may move when the game gains a ground. With no palette there, `wanted`.
std::vector<std::string> paletteGrownFrom(const std::filesystem::path& file,
                                          const std::vector<std::string>& wanted);

/// `image` is the name of a picture beside the file, with the tiles in one row.
std::string paletteTilesetText(const SceneryStyles& styles, std::string_view image, int tilePixels);

}  // namespace cinderpath
