/// What the systems take for granted of a state between ticks, for one that comes from a file.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sim/state.h"

namespace cinderpath {

/// What a level settles when it begins, and no play changes.
struct StateAtStart {
    /// The doors and fixed props, which are cut into the navmeshes.
    std::map<Entity, Identity> doorways;

    std::vector<std::string> triggers;
    std::vector<std::string> reserves;
};

StateAtStart stateAtStartOf(const State& fresh);

/// The first that it finds, in words. Every row must be of an entity that has a slot.
std::optional<std::string> findFaultIn(const State& state, const StateAtStart& start,
                                       const Catalog& catalog);

}  // namespace cinderpath
