/// `data/campaign/growth.json`, whose keys are in `docs/skills.md`.
#pragma once

#include "content/campaign/growth.h"
#include "content/catalog.h"
#include "io/json/json_document.h"

namespace cinderpath {

Growth readGrowthFile(const JsonNode& root, const Catalog& catalog);

}  // namespace cinderpath
