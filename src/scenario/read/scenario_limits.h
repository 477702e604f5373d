/// How much a scenario may hold. Each limit is far above real ones.
#pragma once

#include "io/json/json_document.h"
#include "scenario/read/matrix.h"
#include "scenario/scenario.h"

namespace cinderpath {

/// Fails on a list that is too long, before anything is made of it.
void requireScenarioLimits(const JsonNode& root);

/// Fails at `matrix` if its file alone is more than all the cases may be. Each case copies it.
void requireRoomForFile(std::size_t bytes, const JsonNode& matrix);

/// Fails at `culprit` if all the cases of `matrix` would be too much for the memory, were they as
/// large as `sample`, which was read from `root`.
void requireRoomForCases(const Matrix& matrix, const JsonNode& root, const Scenario& sample,
                         const JsonNode& culprit);

}  // namespace cinderpath
