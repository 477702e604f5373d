/// Loads the game's files, with the designers' folders laid over them, and shows their warnings.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/installation.h"
#include "content/place.h"
#include "io/data/game_data.h"
#include "io/tiled/load_map.h"

namespace cinderpath {

struct Assets;

/// Lays these folders over the game's files for all that is loaded from now on, and warns of what
/// they hold that the game will not read. Throws `InputError`.
void useDataFolders(std::span<const std::string> folders);

/// Those given by `--data`, as they were written. The last has the last word.
std::vector<std::filesystem::path> dataFolders();

/// Every folder that data or assets are read from, at any depth.
std::vector<std::filesystem::path> contentFolders();

/// " --data DIR" for each, quoted for a shell, to end a command that is suggested.
std::string dataOptions();

GameData loadGameData();
Assets loadAssets();
std::vector<Place> loadPlaces();

/// Puts the strings files into use, for all that is translated from now on. Throws `InputError`.
void loadStrings();

std::string fileOf(const Place& place);
LoadedMap loadMapAndWarn(const std::filesystem::path& file, const GameData& data);

/// If a map or a scenario lies in a designer's folder that is not in use, words that say to add it.
std::optional<std::string> dataAdviceFor(const std::filesystem::path& file);

/// Throws `InputError` if a slip on the command line has made an input the output too.
void refuseToOverwrite(const std::optional<std::string>& output,
                       const std::filesystem::path& input);

/// On standard error.
void printWarning(std::string_view warning);
void printWarnings(std::span<const std::string> warnings);

}  // namespace cinderpath
