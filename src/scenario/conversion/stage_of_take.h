/// The place and the cast of a take, as a scenario says them.
#pragma once

#include <filesystem>
#include <string>

#include "io/json/json_value.h"
#include "io/recording/recording.h"

namespace cinderpath {

/// `map` and `seed`, with `hero` or else `walls` and `entities`, for a scenario saved as `file`.
/// Throws an `InputError` that names `recording` if they cannot be said.
JsonValue::Object stageOf(const Take& take, const std::string& recording,
                          const std::filesystem::path& file);

}  // namespace cinderpath
