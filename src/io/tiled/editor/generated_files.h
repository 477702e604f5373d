/// Writes generated files into a folder in which a designer works too. A note of what was last
/// written tells the two apart.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "io/json/json_value.h"

namespace cinderpath {

/// Each is under its path from the folder.
struct GeneratedFiles {
    /// These are merged with what a designer has done to them.
    std::map<std::string, JsonValue> documents;

    /// These are left alone once a designer has changed them.
    std::map<std::string, std::string> files;
};

/// What writing would do. Paths count from the folder.
struct FolderUpdate {
    std::map<std::string, JsonValue> documents;
    std::map<std::string, std::string> files;

    /// Generated before, untouched since, and no longer wanted.
    std::vector<std::string> leftOver;

    /// Changed by a designer.
    std::vector<std::string> kept;

    /// The note of what is generated now, and whether there was one before.
    std::string note;
    bool isFirst = true;
};

constexpr std::string_view noteFileName = "templates/.written.json";

/// It only reads. Throws `InputError`.
FolderUpdate planUpdate(const std::filesystem::path& folder, const GeneratedFiles& generated);

/// Touches only the files that differ. Throws `InputError`.
void applyUpdate(const std::filesystem::path& folder, const FolderUpdate& update);

/// Whether anything has that name, be it only a broken link.
bool isTaken(const std::filesystem::path& path);

}  // namespace cinderpath
