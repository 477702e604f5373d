/// Reads a piece of music or ambience.
#pragma once

#include "content/sound/sounds.h"
#include "io/json/json_document.h"

namespace cinderpath {

/// Its parts may name any recipe of `sounds`. Throws `InputError`.
Piece readPiece(const JsonNode& node, const Sounds& sounds);

}  // namespace cinderpath
