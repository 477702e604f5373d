#include "app/game_files.h"

#include <cstdlib>
#include <iostream>

#include "core/input_error.h"
#include "io/assets/check_model_names.h"
#include "io/assets/read_assets.h"
#include "io/data/read_places.h"

namespace cinderpath {
namespace {

/// The XDG rules have a relative path ignored.
std::optional<std::filesystem::path> folderNamedBy(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value == '/' ? std::optional<std::filesystem::path>(value)
                                             : std::nullopt;
}

}  // namespace

std::filesystem::path gameFolder() {
    const char* chosen = std::getenv("CINDERPATH_HOME");
    return chosen != nullptr && *chosen != '\0' ? chosen : CINDERPATH_SOURCE_DIR;
}

std::optional<std::filesystem::path> userFolder(const char* variable, const char* inHome) {
    if (const auto folder = folderNamedBy(variable)) {
        return *folder / "cinderpath";
    }
    if (const auto home = folderNamedBy("HOME")) {
        return *home / inHome / "cinderpath";
    }
    return std::nullopt;
}

GameData loadGameData() {
    return readGameData(gameFolder() / "data");
}

Assets loadAssets() {
    Assets assets = readAssets(gameFolder() / "assets");
    checkModelNames(gameFolder() / "data", assets.models);
    printWarnings(describeMissingIcons(gameFolder() / "data", assets.folder));
    return assets;
}

std::vector<Place> loadPlaces() {
    return readPlaces(gameFolder() / "data" / "places.json", gameFolder() / "maps");
}

std::string fileOf(const Place& place) {
    return gameFolder() / "maps" / place.map;
}

LoadedMap loadMapAndWarn(const std::filesystem::path& file, const GameData& data) {
    LoadedMap map = loadMap(file, data.catalog, data.conventions);
    printWarnings(map.warnings);
    return map;
}

void refuseToOverwrite(const std::optional<std::string>& output,
                       const std::filesystem::path& input) {
    std::error_code notThere;
    if (output && std::filesystem::equivalent(*output, input, notThere)) {
        throw InputError(*output, "", "this is an input too, and would be overwritten");
    }
}

void printWarnings(std::span<const std::string> warnings) {
    for (const std::string& warning : warnings) {
        std::cerr << "warning: " << warning << '\n';
    }
}

}  // namespace cinderpath
