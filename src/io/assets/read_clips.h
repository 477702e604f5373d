/// Reads a file of `assets/clips/`.
#pragma once

#include "content/look/model.h"
#include "io/json/json_document.h"

namespace cinderpath {

/// A clip may name any bone of any of the models, since many share a file and the holder's clips
/// move a weapon's bones.
Clips readClips(const JsonNode& node, const Models& models);

}  // namespace cinderpath
