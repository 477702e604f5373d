/// Keeps the player's settings. A file that cannot be read is reported and never overwritten.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "content/options/settings.h"

namespace cinderpath {

/// The defaults if there is no file. Throws `InputError` if it is damaged or of a newer format.
Settings readSettings(const std::filesystem::path& file);

/// Saves what differs between `before` and `settings`, and keeps whatever else the file has by now.
/// It is replaced in one step, so that a crash leaves the old one or the new. A damaged file is
/// first given another name, which is returned. Throws `InputError` if the file is of a newer
/// format, or cannot be written.
std::optional<std::filesystem::path> writeSettings(const std::filesystem::path& file,
                                                   const Settings& settings,
                                                   const Settings& before = {});

}  // namespace cinderpath
