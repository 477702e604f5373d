/// Reads a scenario's `map`, as rows or a Tiled file, and the walls and ground that it adds.
#pragma once

#include "io/json/json_document.h"
#include "io/tiled/map_conventions.h"
#include "scenario/scenario.h"

namespace cinderpath {

/// A Tiled map also brings its things, triggers and art.
void readTerrain(const JsonNode& root, const MapConventions& conventions, Scenario& scenario);

}  // namespace cinderpath
