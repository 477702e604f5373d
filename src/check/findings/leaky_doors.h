/// Locked doors and gates that do not fill their way, so that the hero walks round them.
#pragma once

#include <vector>

#include "check/findings/naming.h"
#include "check/ground/territory.h"

namespace cinderpath {

/// A door that `isMisplaced` has its error already.
void addLeakyDoors(const Territory& hero, const std::vector<bool>& isMisplaced,
                   const MapNaming& naming, std::vector<Finding>& findings);

}  // namespace cinderpath
