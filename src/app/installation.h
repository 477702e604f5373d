/// Where the game's own files are, and the folders that it keeps for the user.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

namespace cinderpath {

/// This program's file, with links followed.
std::filesystem::path programFile();

/// The folder that holds `data/`, `maps/` and `assets/`: `CINDERPATH_HOME`, or else the one that
/// came with the program. That is found from where the program now is, so it can be moved.
std::filesystem::path gameFolder();

/// The game's folder is neither a checkout nor one that was chosen.
bool isInstalled();

/// For a command that was given no folder, and so would write among the game's own files. Throws
/// `InputError` if those are installed, since an upgrade would lose the work.
void refuseToChangeInstallation(std::string_view command);

/// Always the fonts that came with the program.
std::filesystem::path fontFolder();

/// Throws `InputError` if something that should have come with the program is missing.
void requireOwnFiles();

enum class UserFiles : std::uint8_t { Settings, Saves, Crashes, Failures };

/// The game's folder in the one that the XDG rules give such files. Nothing with no home.
std::optional<std::filesystem::path> userFolder(UserFiles sort);

}  // namespace cinderpath
