/// The commands that play and check a map from inside Tiled, and the script that they run.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace cinderpath {

constexpr std::string_view launcherFileName = "templates/cinderpath.sh";

/// Paths are absolute, or count from the project's folder.
struct GameLaunch {
    std::filesystem::path program;
    std::vector<std::filesystem::path> dataFolders;
};

/// The project's `commands`, as JSON.
std::string commandsText();

std::string launcherText(const GameLaunch& launch);

}  // namespace cinderpath
