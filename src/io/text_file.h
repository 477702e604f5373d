/// Opens users' files, and says why when it cannot.
#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

#include "io/text_position.h"

namespace cinderpath {

/// The largest file that is read, in bytes.
constexpr std::size_t fileSizeLimit = std::size_t{128} << 20U;

/// Exactly as it is. A pipe is read if something is writing to it, and a device never.
/// Throws `InputError`.
std::string readBinaryFile(const std::filesystem::path& file);

/// The same, but as UTF-8 with no byte-order mark. UTF-16 that has a mark is converted.
std::string readTextFile(const std::filesystem::path& file);

/// Every `.json` file in the folder and below it, sorted by path, less hidden ones.
/// Throws `InputError`.
std::vector<std::filesystem::path> jsonFilesUnder(const std::filesystem::path& folder);

/// Creates or empties the file. Throws `InputError`.
std::ofstream openForWriting(const std::filesystem::path& file);

/// Throws `InputError` if the file is a scenario or a map, as when the name of an output was
/// forgotten and the first input took its place.
void refuseToReplaceHandiwork(const std::filesystem::path& output);

/// Throws `InputError` if anything written to `stream` was lost, as it is on a full disk.
void flushOrFail(std::ofstream& stream, const std::filesystem::path& file);

}  // namespace cinderpath
