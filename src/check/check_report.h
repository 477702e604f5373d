/// The findings in some maps, as text for people and editors, and as JSON for programs.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/input_error.h"
#include "io/json/json_value.h"
#include "io/tiled/finding.h"

namespace cinderpath {

struct CheckedMap {
    std::string file;

    /// Positions are reported in Tiled's pixels.
    double pixelsPerTile = 1;

    std::vector<Finding> findings;
};

/// A file that cannot be read as a map at all, with that as its one finding.
CheckedMap unreadableMap(const std::string& file, const InputError& error);

std::size_t countOf(Severity severity, std::span<const CheckedMap> maps);

/// "1 error", "2 errors" or "no errors".
std::string countText(std::size_t count, std::string_view noun);

/// "320,96": whole pixels, unless they are so large that a fraction of one matters.
std::string pixelsText(Vec2 tiles, double pixelsPerTile);

/// One printable line, with no line feed, that starts "FILE:LINE:COLUMN: error: ".
std::string findingText(const Finding& finding, const CheckedMap& map);

/// "2 errors and 1 warning in 3 maps".
std::string summaryText(std::span<const CheckedMap> maps);

JsonValue findingsAsJson(std::span<const CheckedMap> maps);

}  // namespace cinderpath
