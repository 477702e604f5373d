/// Finds the misspellings that would leave a clip unplayed or a weapon unseen.
#pragma once

#include <vector>

#include "content/look/model.h"
#include "io/json/json_document.h"

namespace cinderpath {

/// For the roots of all model files and of all clip files. Throws `InputError`.
void checkClipNames(const std::vector<JsonNode>& modelFiles, const std::vector<JsonNode>& clipFiles,
                    const Models& models);

}  // namespace cinderpath
