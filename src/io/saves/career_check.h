/// What the systems take for granted of a career, for one that comes from a file.
#pragma once

#include <optional>
#include <string>

#include "progress/career.h"
#include "sim/state.h"

namespace cinderpath {

/// The first in what it says of the map that it is in, in words. The state must have no fault.
std::optional<std::string> findFaultIn(const Career& career, const State& state,
                                       const Catalog& catalog);

}  // namespace cinderpath
