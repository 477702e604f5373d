/// Reads the patterns and conditions that steps and expectations are made of.
#pragma once

#include <vector>

#include "io/json/json_document.h"
#include "scenario/scenario.h"

namespace cinderpath {

/// One that nothing could match is refused, since `never` would pass on it in silence.
Clause readClause(const JsonNode& node, const Scenario& scenario);

/// A list of at least one.
std::vector<Clause> readSequence(const JsonNode& node, const Scenario& scenario);

/// The value of an `after`: one clause, or a sequence.
std::vector<Clause> readAfter(const JsonNode& node, const Scenario& scenario);

}  // namespace cinderpath
