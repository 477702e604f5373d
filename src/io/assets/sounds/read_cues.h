/// Reads `cues.json`, which says what makes which sound.
#pragma once

#include "content/sound/sounds.h"
#include "io/json/json_document.h"

namespace cinderpath {

/// It may name any recipe or piece of `sounds`. Throws `InputError`.
SoundCues readCues(const JsonNode& node, const Sounds& sounds);

}  // namespace cinderpath
