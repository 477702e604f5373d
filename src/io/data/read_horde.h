/// An arena's waves, as a file in `data/hordes/` writes them. `docs/horde.md` has the keys.
#pragma once

#include "content/horde.h"
#include "io/json/json_document.h"

namespace cinderpath {

/// The catalog must have its kinds and weapons. A monster that would not fight is an error, unless
/// `mayBeTamed`: a designer may have replaced a kind of the game's, with no thought of its hordes.
Horde readHorde(const JsonNode& node, std::string id, const Catalog& catalog,
                bool mayBeTamed = false);

}  // namespace cinderpath
