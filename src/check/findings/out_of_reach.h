/// The errors about what the hero can never get to, open or set off.
#pragma once

#include <vector>

#include "check/findings/inquest.h"

namespace cinderpath {

/// `real` is what the hero can do. Things that are misplaced have their error already.
void addOutOfReach(const Achievements& real, const std::vector<bool>& isMisplaced,
                   const MapNaming& naming, Inquest& inquest, std::vector<Finding>& findings);

}  // namespace cinderpath
