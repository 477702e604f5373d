/// Keeps the best score of each arena. It is a file of its own, so that a release with no arenas
/// still reads the settings.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>

namespace cinderpath {

/// By the name of the map's file, less its extension.
using BestScores = std::map<std::string, std::int64_t>;

/// None if there is no file. Throws `InputError` if it is damaged or of a newer format.
BestScores readBestScores(const std::filesystem::path& file);

/// Keeps the greater of each score and the file's, which another game may have raised meanwhile. A
/// damaged file is first given another name. Throws `InputError` if the file is of a newer format,
/// or cannot be written.
void writeBestScores(const std::filesystem::path& file, const BestScores& scores);

}  // namespace cinderpath
