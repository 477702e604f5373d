/// Says what a name in a scenario refers to: a thing that is placed, dropped or spawned again.
#pragma once

#include <string>

#include "io/json/json_document.h"
#include "scenario/scenario.h"

namespace cinderpath {

/// The placement that a name refers to, or null for something that will be dropped, such as
/// "ghoul.health_potion". Fails on any other name.
const Placement* readName(const JsonNode& node, const Scenario& scenario);

/// The name as traces spell it, whatever its letter case here. Fails as `readName` does.
std::string readSpelledName(const JsonNode& node, const Scenario& scenario);

/// The kind of what a name refers to, placed or dropped. Fails as `readName` does.
const Kind& readKindOfName(const JsonNode& node, const Scenario& scenario);

}  // namespace cinderpath
