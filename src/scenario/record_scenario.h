/// Turns a scenario into a recording.
#pragma once

#include <string>

#include "scenario/scenario.h"

namespace cinderpath {

/// Runs it, and gives the text of a file for `cinderpath replay`. That holds the level as this case
/// of the matrix has it, so it outlives any change to the scenario.
std::string recordScenario(const Scenario& scenario);

}  // namespace cinderpath
