/// A soak's map and what was ordered on it, as the text of a scenario. The soak itself plays from
/// this text, so a file made of it repeats the run exactly.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "control/command.h"
#include "world/world.h"

namespace cinderpath {

struct CaseFile {
    std::string about;
    std::uint64_t seed = 0;
    Ticks duration = 1;

    /// Each element is the JSON of one member of the scenario's list.
    std::vector<std::string> walls;
    std::vector<std::string> entities;
    std::vector<std::string> steps;

    /// Its low cover, water, pits and crawlways.
    Terrain ground;

    /// As JSON.
    std::string expectation;

    std::string text() const;
};

/// As JSON.
std::string pointText(Vec2 point);
std::string wallText(const Polygon& wall);

/// The step that gives `command` in the world's next tick.
std::string stepText(const Command& command, const World& world);

}  // namespace cinderpath
