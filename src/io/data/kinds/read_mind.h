/// A pawn's `mind`, and the rules of the senses. `docs/monsters.md` and `docs/senses.md` have the
/// keys.
#pragma once

#include "content/catalog.h"
#include "io/json/json_document.h"

namespace cinderpath {

/// Gives the pawn the mind of its `mind` key, if there is one, and checks that the rest of the pawn
/// has what its habits need. With `null` it has none.
void readMind(const JsonNode& pawnNode, const Catalog& catalog, PawnPart& pawn);

NoiseRules readNoiseRules(const JsonNode& node);
AlertnessRules readAlertnessRules(const JsonNode& node);
SkillRules readSkillRules(const JsonNode& node);

}  // namespace cinderpath
