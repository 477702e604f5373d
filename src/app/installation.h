/// Where the game's own files are, and the folders that it keeps for the user.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace cinderpath {

/// This program's file, with links followed.
std::filesystem::path programFile();

/// The folder that holds `data/`, `maps/` and `assets/`: `CINDERPATH_HOME`, or else the one that
/// came with the program. That is found from where the program now is, so it can be moved.
std::filesystem::path gameFolder();

/// Always the fonts that came with the program.
std::filesystem::path fontFolder();

/// Throws `InputError` if something that should have come with the program is missing.
void requireOwnFiles();

enum class UserFiles : std::uint8_t { Settings, Saves, Crashes, Failures };

/// The game's folder in the one that the XDG rules give such files. Nothing with no home.
std::optional<std::filesystem::path> userFolder(UserFiles sort);

}  // namespace cinderpath
