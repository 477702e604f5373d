/// Checks where a scenario's ladders, portals and triggers lead, and finds the names on the maps
/// beyond.
#pragma once

#include "io/json/json_document.h"
#include "io/tiled/map_conventions.h"
#include "scenario/scenario.h"

namespace cinderpath {

/// For a scenario whose entities have been read. If it has a way to another map, it gets a
/// shelf.
void linkPortals(const JsonNode& root, const MapConventions& conventions, Scenario& scenario);

/// The levels that the scenario's hero can travel to. They are read by the first call.
std::vector<const Level*> levelsBeyond(const Scenario& scenario);

}  // namespace cinderpath
