/// Weapon definitions, as `data/weapons` and scenarios write them. `docs/weapons.md` has the keys.
#pragma once

#include "content/catalog.h"
#include "io/json/json_document.h"

namespace cinderpath {

Weapon readWeapon(const JsonNode& node, std::string id);

WeaponId readWeaponId(const JsonNode& node, const Catalog& catalog);

/// The id of a weapon in the catalog, or one fire mode, which is added as a weapon of its own.
WeaponId readWeaponChoice(const JsonNode& node, Catalog& catalog);

}  // namespace cinderpath
