/// Pawns, items, props and fixtures, as `data/` writes them. `docs/data.md` has the keys.
#pragma once

#include <array>

#include "content/catalog.h"
#include "io/json/json_document.h"

namespace cinderpath {

// These look weapons and items up in the catalog, and may add teams and weapons to it.
Kind readItemKind(const JsonNode& node, Catalog& catalog);
Kind readPawnKind(const JsonNode& node, Catalog& catalog);
Kind readFixtureKind(const JsonNode& node, Catalog& catalog);
Kind readPropKind(const JsonNode& node, Catalog& catalog);

constexpr auto propKeys = std::to_array<std::string_view>(
    {"name", "model", "radius", "loose", "mass", "health", "resistances", "drops", "explosion",
     "fuse", "switch", "treasure"});

/// The keys of a pawn that a scenario may override too.
constexpr auto pawnSettingKeys = std::to_array<std::string_view>(
    {"radius",  "speed",  "health",       "mana",       "mana_regeneration",
     "mass",    "bag",    "team",         "weapon",     "resistances",
     "vehicle", "muzzle", "attack_pause", "mana_given", "moves",
     "dodge",   "breath", "fall_damage",  "hearing",    "shield",
     "mount",   "mind"});

/// Those of them that mean something for this kind: none, unless it is a pawn or a prop.
std::vector<std::string_view> settingKeysOf(const Kind& kind);

/// Applies whichever of `pawnSettingKeys` the object has.
void readPawnSettings(const JsonNode& node, Catalog& catalog, Kind& kind);

KindId readKindId(const JsonNode& node, const Catalog& catalog);
KindId readItemId(const JsonNode& node, const Catalog& catalog);

}  // namespace cinderpath
