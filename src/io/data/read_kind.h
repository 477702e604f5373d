/// Pawns, items and fixtures, as `data/` writes them. `docs/data.md` has the keys.
#pragma once

#include <array>

#include "content/catalog.h"
#include "io/json/json_document.h"

namespace cinderpath {

// These look weapons and items up in the catalog, and may add teams and weapons to it.
Kind readItemKind(const JsonNode& node, Catalog& catalog);
Kind readPawnKind(const JsonNode& node, Catalog& catalog);
Kind readFixtureKind(const JsonNode& node, Catalog& catalog);

/// The keys of a pawn that a scenario may override too.
constexpr std::array<std::string_view, 9> pawnSettingKeys{
    "radius", "speed", "health", "mana", "mana_regeneration", "mass", "bag", "team", "weapon"};

/// Applies whichever of `pawnSettingKeys` the object has.
void readPawnSettings(const JsonNode& node, Catalog& catalog, Kind& kind);

KindId readKindId(const JsonNode& node, const Catalog& catalog);

}  // namespace cinderpath
