/// How long maps take to load, and how that grows with their area.
#pragma once

#include <span>
#include <string_view>

namespace cinderpath {

/// Prints a table. Returns 1 if a small map takes half a second to be ready with no index of paths,
/// or one of ten times the area more than fifteen times as long at either stage; or if one of the
/// game's takes over 0.3 s to mesh.
int runLoadBench(std::span<const std::string_view> arguments);

}  // namespace cinderpath
