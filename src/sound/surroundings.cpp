#include "sound/surroundings.h"

#include "content/look/scenery.h"

namespace cinderpath {
namespace {

bool isShore(const Scenery& scenery, int column, int row) {
    const auto isWater = [&](int across, int down) {
        return scenery.groundOf(column + across, row + down).isWater();
    };
    return isWater(0, 0) && !scenery.isWall(column, row) &&
           !(isWater(-1, 0) && isWater(1, 0) && isWater(0, -1) && isWater(0, 1));
}

std::vector<Vec2> shoresOf(const Scenery& scenery) {
    std::vector<Vec2> shores;
    for (int row = 0; row < scenery.grounds.rows; ++row) {
        for (int column = 0; column < scenery.grounds.columns; ++column) {
            if (isShore(scenery, column, row)) {
                shores.push_back(scenery.grounds.origin + Vec2{column + 0.5, row + 0.5});
            }
        }
    }
    return shores;
}

}  // namespace

Surroundings surroundingsOf(const MapArt& art) {
    Surroundings surroundings{.ambience = art.ambience, .music = art.music};
    if (!art.scenery) {
        return surroundings;
    }

    for (const Prop& prop : art.scenery->props) {
        if (!prop.style->sound.empty()) {
            surroundings.loops.push_back({prop.style->sound, prop.at});
        }
    }
    surroundings.shores = shoresOf(*art.scenery);
    surroundings.groundAt = [scenery = art.scenery](Vec2 point) {
        return scenery->groundAt(point).steps;
    };
    return surroundings;
}

}  // namespace cinderpath
