/// Changes a user's file so that no crash or full disk can lose it. Both follow symbolic links,
/// and throw `InputError`.
#pragma once

#include <filesystem>
#include <string_view>

namespace cinderpath {

/// Makes the folders on the way, writes beside the file, and renames that over it. It refuses a
/// device or a pipe, which the renaming would destroy.
void replaceFile(const std::filesystem::path& file, std::string_view text);

/// Renames it to FILE.LABEL, or to FILE.LABEL-2 and so on if that is taken, and returns the name.
std::filesystem::path moveAside(const std::filesystem::path& file, std::string_view label);

}  // namespace cinderpath
