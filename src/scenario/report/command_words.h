/// Commands in plain words, and whom they concern.
#pragma once

#include <string>
#include <vector>

#include "scenario/report/witness.h"

namespace cinderpath {

/// "hero was told: pick_up potion". The witness knows the names even of things that have gone.
std::string wordsOfCommand(const Command& command, const Witness& witness);

/// Its actor and its target, or what it removes.
std::vector<Entity> entitiesNamedIn(Command command);

}  // namespace cinderpath
