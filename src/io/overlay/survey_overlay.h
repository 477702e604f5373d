/// Looks through a designer's folder for what the game would pass over without a word.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace cinderpath {

/// A warning for each misspelt folder and stray data file. Throws `InputError` if the folder is not
/// there, or has neither a map nor anything else that the game reads.
std::vector<std::string> surveyOverlay(const std::filesystem::path& overlay);

/// The designer's folder that a map or a scenario lies in, if that has data or assets of its own.
std::optional<std::filesystem::path> overlayAround(const std::filesystem::path& file);

}  // namespace cinderpath
