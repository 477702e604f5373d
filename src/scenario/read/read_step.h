/// Reads one entry of a scenario's `steps`.
#pragma once

#include "io/json/json_document.h"
#include "scenario/scenario.h"

namespace cinderpath {

/// Refuses one that could never run.
Step readStep(const JsonNode& node, const Scenario& scenario);

}  // namespace cinderpath
