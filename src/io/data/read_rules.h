/// `data/rules.json`, whose keys are in `docs/data.md`.
#pragma once

#include "content/rules.h"
#include "io/json/json_document.h"

namespace cinderpath {

Rules readRules(const JsonNode& node);

}  // namespace cinderpath
