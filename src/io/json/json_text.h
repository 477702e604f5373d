/// JSON for the files that the game writes and people read.
#pragma once

#include <string>
#include <string_view>

#include "io/json/json_value.h"

namespace cinderpath {

/// In quotes, and escaped.
std::string asJsonText(std::string_view text);

/// A whole file. Whatever holds a list of objects is spread over lines, so that it diffs well.
std::string printJsonInLines(const JsonValue& value);

}  // namespace cinderpath
