/// Refuses a scenario's trigger that could never do what it says.
#pragma once

#include "io/json/json_document.h"
#include "scenario/scenario.h"

namespace cinderpath {

/// For a scenario whose triggers have been linked.
void checkTriggers(const JsonNode& root, const Scenario& scenario);

}  // namespace cinderpath
