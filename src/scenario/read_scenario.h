/// Reads a scenario file, and refuses all that it does not understand.
#pragma once

#include "io/data/game_data.h"
#include "io/json/json_document.h"
#include "scenario/scenario.h"

namespace cinderpath {

/// Throws `InputError`.
Scenario readScenario(const JsonNode& root, const GameData& data);

}  // namespace cinderpath
