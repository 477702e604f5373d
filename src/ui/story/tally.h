/// What a career has come to, for the ending.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/simulation.h"

namespace cinderpath {

struct TallyLine {
    /// Its name in `assets/interface/`.
    std::string_view picture;

    std::string name;
    std::string figure;
};

/// Time, level, kills, deaths and quests. The hero must have a career.
std::vector<TallyLine> tallyOf(const Simulation& simulation);

}  // namespace cinderpath
