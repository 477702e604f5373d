/// From the `map` of a portal or a trigger to a file, and from a file to an area of the story.
#pragma once

#include <string>
#include <vector>

#include "content/level.h"

namespace cinderpath {

/// The file of the map that a portal leads to. `home` is the file that has the portal.
std::string fileBeyond(const Placement& portal, const std::string& home);

/// Likewise for the `map` of a portal or a trigger.
std::string fileBeyond(const std::string& map, const std::string& home);

/// The `map` of each portal and trigger that has one.
std::vector<std::string> mapsNamedBy(const Level& level);

/// What a career knows the map in a file as.
std::string areaIdOf(const std::string& file);

/// By whatever links and spellings.
bool isSameFile(const std::string& a, const std::string& b);

}  // namespace cinderpath
