/// Puts the values of a matrix in place of the variables that stand for them.
#pragma once

#include "io/json/json_document.h"
#include "scenario/read/matrix.h"

namespace cinderpath {

/// The scenario less its matrix, with each "$NAME" and "$NAME.KEY" replaced. Refuses a variable
/// that has no value, and a value that is not used, whose cases would all be the same test.
JsonValue filledIn(const JsonNode& root, const Combination& combination);

/// For a file with no matrix: if `error` is about a "$NAME" under `node`, throws one that says that
/// the matrix is missing.
void blameMissingMatrix(const JsonNode& node, std::string_view error);

}  // namespace cinderpath
