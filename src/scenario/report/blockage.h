/// Who stood in the way of an order that ended `blocked`.
#pragma once

#include <string>

#include "sim/simulation.h"

namespace cinderpath {

/// As of the tick that ended the order. It is empty for any other result.
std::string describeBlockage(const OrderEnded& ending, const Simulation& simulation);

}  // namespace cinderpath
