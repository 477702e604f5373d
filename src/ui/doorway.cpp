#include "ui/doorway.h"

#include <algorithm>
#include <numbers>

namespace cinderpath {
namespace {

/// How far behind the wall's front a door stands, in tiles.
constexpr double recess = 0.12;

/// Seen edge-on a door would be a line, so in a north-south wall one end is set further east than
/// the other: by this share of the wall's thickness, or of the doorway's width if that is less.
constexpr double slant = 0.8;

}  // namespace

bool isInLevelWall(Entity door, const State& state) {
    const Footprint& doorway = state.world.footprints.at(door);
    if (doorway.halfSize.x != doorway.halfSize.y) {
        return doorway.halfSize.x > doorway.halfSize.y;
    }

    const Vec2 justBeyond{doorway.halfSize.x + 0.1, 0};
    return state.space.sweepWalls(doorway.at - justBeyond, doorway.at + justBeyond, 0, door)
        .has_value();
}

DoorSetting settingOf(Entity door, const State& state) {
    const Box box = state.world.footprints.at(door).box();
    const Vec2 size = box.size();
    if (isInLevelWall(door, state)) {
        const double front = std::max(0.0, size.y / 2 - recess);
        return {.stretch = static_cast<float>(size.x),
                .offset = {0, front},
                .foot = box.centre().y + front};
    }

    // Whoever passes through is drawn in front of it.
    const double skew = slant * std::min(size.x, size.y);
    return {.yaw = static_cast<float>(std::atan2(size.y, skew) * 180 / std::numbers::pi),
            .stretch = static_cast<float>(std::hypot(size.y, skew)),
            .foot = box.min.y + recess};
}

}  // namespace cinderpath
