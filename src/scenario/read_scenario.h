/// Reads a scenario file, and refuses all that it does not understand.
#pragma once

#include <filesystem>
#include <vector>

#include "io/data/game_data.h"
#include "io/json/json_document.h"
#include "scenario/scenario.h"

namespace cinderpath {

/// One scenario for each case of the file's matrix, or just one if it has none. Throws
/// `InputError` if any case is at fault.
std::vector<Scenario> readCases(const std::filesystem::path& file, const GameData& data);

/// A scenario that has no matrix. Throws `InputError`.
Scenario readScenario(const JsonNode& root, const GameData& data);

}  // namespace cinderpath
