/// Rewrites Tiled's XML tilesets and templates in their JSON form, so that one reader serves both.
#pragma once

#include <string_view>

#include "io/json/json_value.h"

namespace cinderpath {

/// About how many values `xmlToJson` would make, found without making any.
std::size_t valuesInXml(std::string_view text);

/// The values' offsets point into `text`. Throws an `InputError` that names `file`.
JsonValue xmlToJson(std::string_view text, std::string_view file);

}  // namespace cinderpath
