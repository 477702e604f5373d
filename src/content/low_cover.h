/// The names by which maps and the palette know low cover.
#pragma once

#include <string_view>

namespace cinderpath {

constexpr std::string_view lowCoverClass = "low_cover";

/// The prop that stands on each cell that is painted with the palette's low cover.
constexpr std::string_view lowCoverProp = "low_wall";

}  // namespace cinderpath
