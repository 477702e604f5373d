/// Entities and ground that tests put on a `Stage`. All but a hero begin with a comma.
#pragma once

#include <string>
#include <vector>

#include "support/stage.h"

namespace cinderpath {

inline const std::string heroAtWest = R"({"name": "hero", "kind": "hero", "at": [3, 7]})";

inline const std::string heroInMiddle = R"({"name": "hero", "kind": "hero", "at": [5, 7]})";

inline const std::string twoFoes =
    R"(, {"name": "first", "kind": "ghoul", "at": [7, 7], "health": 1},
       {"name": "second", "kind": "ghoul", "at": [7, 3], "health": 1})";

inline std::string strawAt(double x) {
    return R"(, {"name": "straw", "kind": "straw_target", "at": [)" + std::to_string(x) + ", 7]}";
}

inline std::string sleeperAt(double x) {
    return R"(, {"name": "ghoul", "kind": "ghoul", "asleep": true, "at": [)" + std::to_string(x) +
           ", 7]}";
}

/// Begins the stage again with that ground from one x to another.
inline void layGround(Stage& stage, std::vector<Polygon> Terrain::*ground, double west,
                      double east) {
    (stage.scenario.level.terrain.*ground).push_back(Box{{west, 1}, {east, 13}}.corners());
    stage.simulation = Simulation(stage.scenario.catalog, stage.scenario.level, 1);
}

}  // namespace cinderpath
