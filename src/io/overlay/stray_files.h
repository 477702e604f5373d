/// Tells what a file in a designer's folder is, and where one that the game would miss belongs.
#pragma once

#include <array>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace cinderpath {

// What the game reads of such a folder, in lower case.
constexpr auto overlayFolderNames = std::to_array<std::string_view>(
    {"pawns", "items", "fixtures", "props", "weapons", "dialogue", "scenery", "models", "clips",
     "sounds", "icons", "interface", "campaign", "hordes", "data", "assets"});
constexpr auto overlayFileNames =
    std::to_array<std::string_view>({"rules.json", "map_conventions.json", "places.json",
                                     "strings.json", "materials.json", "effects.json"});
constexpr auto sceneryFileNames =
    std::to_array<std::string_view>({"grounds.json", "props.json", "moods.json", "palette.json"});

std::string lowerCaseNameOf(const std::filesystem::path& entry);
std::string lowerCaseEndingOf(const std::filesystem::path& file);

/// A map, or a tileset that is named as plain JSON.
bool isTiledFile(const std::filesystem::path& file);

/// JSON that is not a map, a tileset, a template, a map's scripts, a scenario or a schema.
bool isStrayData(const std::filesystem::path& file);

/// Advice on such a file. `known` are the names that would count where it is.
std::string whereItBelongs(const std::filesystem::path& file,
                           std::span<const std::string_view> known);

}  // namespace cinderpath
