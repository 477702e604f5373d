/// The `triggers` of scenarios and recordings: `{NAME: AREA or {"when": ..., ...}, ...}`.
#pragma once

#include "content/catalog.h"
#include "content/level.h"
#include "io/json/json_document.h"

namespace cinderpath {

/// Adds them to the level. Do it before its things' scripts are checked, since triggers give
/// signals.
void readTriggers(const JsonNode& root, const Catalog& catalog, Level& level);

/// Once the level has all of its things: checks what the triggers name, and finds where on it they
/// lead. Another map is not opened.
void linkTriggers(const JsonNode& root, const Catalog& catalog, Level& level);

/// Adds nothing for a level that has none.
void describeTriggers(const Level& level, const Catalog& catalog, JsonValue::Object& members);

}  // namespace cinderpath
