/// Where the game's own files are, and loading them with their warnings shown.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "content/place.h"
#include "io/data/game_data.h"
#include "io/tiled/load_map.h"

namespace cinderpath {

struct Assets;

/// The folder that holds `data/` and `maps/`: `CINDERPATH_HOME`, or else the checkout.
std::filesystem::path gameFolder();

/// The game's folder under the one that an XDG `variable` names, or else under `inHome` in the
/// home folder. Nothing with no home.
std::optional<std::filesystem::path> userFolder(const char* variable, const char* inHome);

GameData loadGameData();
Assets loadAssets();
std::vector<Place> loadPlaces();
std::string fileOf(const Place& place);
LoadedMap loadMapAndWarn(const std::filesystem::path& file, const GameData& data);

/// Throws `InputError` if a slip on the command line has made an input the output too.
void refuseToOverwrite(const std::optional<std::string>& output,
                       const std::filesystem::path& input);

/// On standard error.
void printWarnings(std::span<const std::string> warnings);

}  // namespace cinderpath
