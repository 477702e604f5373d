/// Reads one entry of a scenario's `expect`.
#pragma once

#include "io/json/json_document.h"
#include "scenario/scenario.h"

namespace cinderpath {

/// A pattern that no event could match is refused, since `never` would pass on it in silence.
Expectation readExpectation(const JsonNode& node, const Scenario& scenario);

}  // namespace cinderpath
