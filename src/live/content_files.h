/// The files that data and assets are read from, by what must be done when one changes.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <span>

namespace cinderpath {

enum class ContentSort : std::uint8_t {
    Definitions,  ///< the catalog
    Conventions,  ///< what a map's tiles and names mean, and how they are dressed
    Places,
    Strings,
    Looks,  ///< models, clips, materials and effects
    Sounds,
    Interface,
};

struct ContentFiles {
    std::map<std::filesystem::path, ContentSort> files;

    /// No file can be added or removed without a change to one of these.
    std::set<std::filesystem::path> folders;
};

/// Under the game's `data/` and `assets/` and designers' folders, whichever of them are there.
/// Maps, hidden files and editors' copies are left out.
ContentFiles contentFilesUnder(std::span<const std::filesystem::path> roots);

}  // namespace cinderpath
