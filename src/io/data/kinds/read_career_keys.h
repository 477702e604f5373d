/// The keys of a pawn that matter only in a career: what it is worth, and a boss's phases.
#pragma once

#include "content/catalog.h"
#include "io/json/json_document.h"

namespace cinderpath {

/// The id of a weapon whose first fire mode can be a skill.
WeaponId readSkillWeapon(const JsonNode& node, const Catalog& catalog);

/// `experience`, `treasure` and `phases`, of the pawn's own object.
void readCareerKeys(const JsonNode& node, const Catalog& catalog, PawnPart& pawn);

}  // namespace cinderpath
