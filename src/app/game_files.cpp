#include "app/game_files.h"

#include <cstdlib>
#include <iostream>

namespace cinderpath {

std::filesystem::path gameFolder() {
    const char* chosen = std::getenv("CINDERPATH_HOME");
    return chosen != nullptr && *chosen != '\0' ? chosen : CINDERPATH_SOURCE_DIR;
}

GameData loadGameData() {
    return readGameData(gameFolder() / "data");
}

LoadedMap loadMapAndWarn(const std::filesystem::path& file, const GameData& data) {
    LoadedMap map = loadMap(file, data.catalog, data.conventions);
    printWarnings(map.warnings);
    return map;
}

void printWarnings(std::span<const std::string> warnings) {
    for (const std::string& warning : warnings) {
        std::cerr << "warning: " << warning << '\n';
    }
}

}  // namespace cinderpath
