/// All that `cinderpath check` finds in one map.
#pragma once

#include <filesystem>

#include "io/tiled/review_map.h"

namespace cinderpath {

/// The review, with what the level's shape shows added to its findings, and errors first. Throws
/// `InputError` only if the file cannot be read as a map at all.
MapReview checkMap(const std::filesystem::path& file, const GameData& data);

}  // namespace cinderpath
