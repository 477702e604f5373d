/// A level's things as JSON, each with whatever it overrides of its kind.
#pragma once

#include "content/catalog.h"
#include "content/level.h"
#include "io/json/json_document.h"

namespace cinderpath {

JsonValue describeEntities(const Level& level, const Catalog& catalog);

/// Adds them to the level, and their variations to the catalog. Throws `InputError`.
void readPlacements(const JsonNode& list, Catalog& catalog, Level& level);

}  // namespace cinderpath
