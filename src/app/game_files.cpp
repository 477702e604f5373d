#include "app/game_files.h"

#include <cstdlib>
#include <iostream>

#include "core/input_error.h"
#include "io/data/read_places.h"

namespace cinderpath {

std::filesystem::path gameFolder() {
    const char* chosen = std::getenv("CINDERPATH_HOME");
    return chosen != nullptr && *chosen != '\0' ? chosen : CINDERPATH_SOURCE_DIR;
}

GameData loadGameData() {
    return readGameData(gameFolder() / "data");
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
