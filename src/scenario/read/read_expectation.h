/// Reads one entry of a scenario's `expect`.
#pragma once

#include "io/json/json_document.h"
#include "scenario/scenario.h"

namespace cinderpath {

/// Refuses one that could never fail. It may add to the scenario's warnings.
Expectation readExpectation(const JsonNode& node, Scenario& scenario);

}  // namespace cinderpath
