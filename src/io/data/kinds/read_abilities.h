/// The keys of a pawn that say how it moves, hears and is ridden, in both directions, since a
/// recording must repeat what a scenario overrode.
#pragma once

#include "content/kind.h"
#include "io/json/json_document.h"

namespace cinderpath {

/// Applies whichever of them the object has.
void readAbilities(const JsonNode& node, PawnPart& pawn);

/// Adds those in which `pawn` differs from `usual`.
void describeAbilities(const PawnPart& pawn, const PawnPart& usual, JsonValue::Object& members);

}  // namespace cinderpath
