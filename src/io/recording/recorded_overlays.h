/// What a recording that was made with `--data` needs on another machine.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "io/recording/recording.h"

namespace cinderpath {

/// If it was made with more folders than the catalog was read with, a sentence that names them.
std::optional<std::string> describeMissingOverlays(const Recording& recording,
                                                   const Catalog& catalog);

/// A map that lay in one of the recording's folders, in the same place in one of the catalog's.
/// The folder may have been moved and renamed.
std::optional<std::filesystem::path> findSharedMap(const std::filesystem::path& recorded,
                                                   const Recording& recording,
                                                   const Catalog& catalog);

}  // namespace cinderpath
