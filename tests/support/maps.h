/// Loads Tiled maps for tests, with a small catalog of their own.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "io/tiled/load_map.h"

namespace cinderpath {

/// `hero` and `ghoul` (pawns of radius 0.3), `health_potion`, `door`, `gate` and `lever`.
const Catalog& mapCatalog();

/// With `mapCatalog` and the game's own conventions.
LoadedMap loadTestMap(const std::filesystem::path& file);

/// The file `map.tmj` of one of the folders in `tests/io/tiled/cases`.
std::filesystem::path mapCase(std::string_view name);

/// A map of 4 by 3 tiles of 16 pixels. The arguments go inside its lists, and after them.
std::string mapText(std::string_view layers, std::string_view tilesets = "",
                    std::string_view moreKeys = "");

/// For `mapText`. `moreKeys` starts with a comma.
std::string tileLayerText(std::string_view name, std::string_view ids,
                          std::string_view moreKeys = "");
std::string objectLayerText(std::string_view name, std::string_view objects,
                            std::string_view moreKeys = "");

}  // namespace cinderpath
