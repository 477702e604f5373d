/// The map that a designer begins with.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "io/tiled/editor/map_classes.h"

namespace cinderpath {

/// Paths from the new map's folder.
struct StarterPaths {
    std::filesystem::path palette;

    /// The folder of the project whose templates it uses. With none, its things are points.
    std::optional<std::filesystem::path> project;
};

/// From the project's folder, where that is not the game's own.
constexpr std::string_view paletteFileName = "tilesets/palette.tsj";

/// `original` is the game's copy. It is changed as text, so it keeps its layout. Throws
/// `InputError`.
std::string starterMapText(const std::filesystem::path& original, const StarterPaths& paths,
                           const MapClasses& classes);

}  // namespace cinderpath
