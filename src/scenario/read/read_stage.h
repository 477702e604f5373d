/// Reads the place and the cast of a scenario: `map`, `walls` and `entities`.
#pragma once

#include "io/json/json_document.h"
#include "io/tiled/map_conventions.h"
#include "scenario/scenario.h"

namespace cinderpath {

/// Fills the scenario's level, and adds to its catalog.
void readStage(const JsonNode& root, const MapConventions& conventions, Scenario& scenario);

/// The placement that a name refers to, or null for something that will be dropped, such as
/// "ghoul.health_potion". Fails on any other name.
const Placement* readName(const JsonNode& node, const Scenario& scenario);

/// The name as traces spell it, whatever its letter case here. Fails as `readName` does.
std::string readSpelledName(const JsonNode& node, const Scenario& scenario);

/// The kind of what a name refers to, placed or dropped. Fails as `readName` does.
const Kind& readKindOfName(const JsonNode& node, const Scenario& scenario);

}  // namespace cinderpath
