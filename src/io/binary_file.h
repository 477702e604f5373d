/// Reads a file that need not be text, with the checks of `text_file.h`.
#pragma once

#include <filesystem>
#include <string>

namespace cinderpath {

/// Exactly as it is. Throws `InputError`.
std::string readBinaryFile(const std::filesystem::path& file);

}  // namespace cinderpath
