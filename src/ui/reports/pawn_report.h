/// A pawn's state in a few short lines, for the overlay that designers and testers use.
#pragma once

#include <string>
#include <vector>

#include "sim/simulation.h"

namespace cinderpath {

/// Its name, and then its wariness and alertness, what its brain and its script are doing, and
/// whether it is dormant or in stasis. Empty for a pawn that nothing but the player moves.
std::vector<std::string> reportOn(Entity pawn, const Simulation& simulation);

}  // namespace cinderpath
