/// Reads `materials.json`, and one entry of a model's "parts".
#pragma once

#include "content/look/model.h"
#include "io/json/json_document.h"

namespace cinderpath {

using Materials = std::map<std::string, Material, std::less<>>;

Materials readMaterials(const JsonNode& node);

/// The model has its bones already.
Part readPart(const JsonNode& node, const Model& model, const Materials& materials);

}  // namespace cinderpath
