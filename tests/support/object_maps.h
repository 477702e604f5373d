/// Maps that have objects alone, as text.
#pragma once

#include <string>
#include <vector>

namespace cinderpath {

/// For `mapWith`. `x` and `y` are in tiles, and the properties are names and values in turn.
std::string object(const std::string& name, const std::string& kind, double x, double y,
                   const std::vector<std::string>& properties = {});

/// An empty floor of 12 by 6, with its start at (2, 2). A tile is 10 pixels.
std::string mapWith(const std::string& objects);

}  // namespace cinderpath
