/// Reads the place and the cast of a scenario: its terrain, hero, entities and triggers.
#pragma once

#include "io/json/json_document.h"
#include "io/tiled/map_conventions.h"
#include "scenario/scenario.h"

namespace cinderpath {

/// Fills the scenario's level, and adds to its catalog.
void readStage(const JsonNode& root, const MapConventions& conventions, Scenario& scenario);

}  // namespace cinderpath
