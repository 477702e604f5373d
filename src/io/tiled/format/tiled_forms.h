/// Reads small values as leniently as Tiled does, since other programs write its format loosely.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "content/look/colour.h"
#include "io/tiled/format/map_files.h"

namespace cinderpath {

/// Takes out the members that are null, which Tiled reads as left out. Properties keep theirs.
void dropNulls(JsonValue& value);

/// True or false, or 1 or 0 as the XML format has them.
bool readFlag(const JsonNode& node);
bool flagOr(const JsonNode& owner, std::string_view key, bool fallback);

/// A name or a class, which converters write as a number if it looks like one. Empty if left out.
std::string labelOf(const JsonNode& owner, std::string_view key);

/// Whether the member is there and is that text, in any letter case.
bool hasWord(const JsonNode& owner, std::string_view key, std::string_view word);

// A fault in these two spoils only the picture, so it is a warning.
double readOpacity(const std::optional<JsonNode>& node, MapFiles& files);
std::optional<Colour> findColour(const JsonNode& owner, std::string_view key, MapFiles& files);

}  // namespace cinderpath
