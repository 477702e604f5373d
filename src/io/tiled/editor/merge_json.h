/// Brings a generated document up to date without losing what a person has done to it since.
#pragma once

#include "io/json/json_value.h"

namespace cinderpath {

/// `fresh`, with all that `found` adds to `former` or changes in it. `former` is what was generated
/// the last time, or null if that is not known. What was deleted comes back. The elements of arrays
/// are told apart by their `name`, else their `id`, else their value.
JsonValue mergeJson(const JsonValue* former, const JsonValue& fresh, const JsonValue& found);

}  // namespace cinderpath
