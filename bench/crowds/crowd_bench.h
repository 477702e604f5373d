/// Whole ticks of the game with thousands of monsters, beside `dtCrowd` in the same run.
#pragma once

#include <span>
#include <string_view>

namespace cinderpath {

/// The arguments name the measures to take, and none means all. Prints a table, and returns 1 if
/// one falls short of what `docs/crowds.md` asks.
int runCrowdBench(std::span<const std::string_view> arguments);

}  // namespace cinderpath
