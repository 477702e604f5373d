/// What a soak asks of its pawns.
#pragma once

#include <vector>

#include "core/rng.h"
#include "sim/simulation.h"

namespace cinderpath {

/// One tick's commands for the pawns that have no mind, with at most `orderLimit` orders among
/// them. Most orders suit their target and are left to run to their end.
std::vector<Command> randomCommands(Rng& rng, const Simulation& simulation, int orderLimit);

}  // namespace cinderpath
