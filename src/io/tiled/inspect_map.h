/// What the loader understood of a map, in Tiled's pixels, for a designer who has Tiled open.
#pragma once

#include <span>

#include "io/json/json_value.h"
#include "io/tiled/load_map.h"

namespace cinderpath {

/// `at` says of each of `pixelPoints` whether it is solid, and why.
JsonValue inspectMap(const LoadedMap& map, std::span<const Vec2> pixelPoints);

/// What `inspectMap` gave, as JSON with a line for each object and each point.
std::string printInspection(const JsonValue& inspection);

}  // namespace cinderpath
