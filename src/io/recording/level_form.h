/// A whole level as JSON, in a scenario's words and with no digit lost.
#pragma once

#include <span>

#include "content/catalog.h"
#include "content/level.h"
#include "io/json/json_document.h"

namespace cinderpath {

JsonValue describeWalls(std::span<const Polygon> walls);

/// Adds the low cover, water, pits and crawlways, if there are any.
void describeGround(const Terrain& terrain, JsonValue::Object& members);

/// All that `readLevel` needs to give back the same level.
JsonValue describeLevel(const Level& level, const Catalog& catalog);

/// Adds the entities' variations to the catalog. Throws `InputError`.
Level readLevel(const JsonNode& node, Catalog& catalog);

}  // namespace cinderpath
