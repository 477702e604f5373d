/// How scenarios and recordings write polygons, and the zones that are made of them.
#pragma once

#include <vector>

#include "core/terrain.h"
#include "io/json/json_document.h"

namespace cinderpath {

/// False if its corners are in a line, so that nothing could be inside it.
bool enclosesArea(const Polygon& outline);

/// A polygon, or a list of them.
std::vector<Polygon> readOutlines(const JsonNode& node);

JsonValue describeOutline(const Polygon& outline);

/// The `zones`, which are `{NAME: POLYGON or [POLYGON, ...], ...}`.
void readZones(const JsonNode& root, Terrain& terrain);
void describeZones(const Terrain& terrain, JsonValue::Object& members);

}  // namespace cinderpath
