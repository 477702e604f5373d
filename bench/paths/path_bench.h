/// The game's search beside stock Detour's, on the same queries in one run.
#pragma once

#include <span>
#include <string_view>

namespace cinderpath {

/// The arguments are Moving AI maps or folders of them; with none, it makes maps up. Prints two
/// tables. Returns 1 if a path fails, clips a wall or is too long, or if the search or its building
/// is not as much quicker as `docs/paths.md` asks.
int runPathBench(std::span<const std::string_view> arguments);

}  // namespace cinderpath
