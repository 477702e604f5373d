/// Finds the files that other files name, as the system that they were written on would.
#pragma once

#include <filesystem>
#include <string_view>

namespace cinderpath {

/// `path` if it is there. Else the one path that differs from it only as Windows and macOS allow:
/// in letter case, or in how its accents are encoded. Else `path`.
std::filesystem::path spelledAsOnDisk(const std::filesystem::path& path);

/// What `written` means in a file in `folder`: with either kind of slash, and spelled as on disk.
std::filesystem::path resolvePath(const std::filesystem::path& folder, std::string_view written);

}  // namespace cinderpath
