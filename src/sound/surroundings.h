/// What a map adds to the sound of the game.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "content/look/map_art.h"

namespace cinderpath {

/// A piece that comes from one place, as a fire's does.
struct FixedLoop {
    std::string name;
    Vec2 at;
};

struct Surroundings {
    /// The names of pieces. Either may be empty, for the default.
    std::string ambience;
    std::string music;

    std::vector<FixedLoop> loops;

    /// The middles of the cells where water meets land.
    std::vector<Vec2> shores;

    /// What is underfoot, as a key of `SoundCues::steps`. With none, or another answer, stone.
    std::function<std::string(Vec2)> groundAt;
};

/// It may outlive the art.
Surroundings surroundingsOf(const MapArt& art);

}  // namespace cinderpath
