#include "sound/bearing.h"

#include <algorithm>

namespace cinderpath {
namespace {

/// The listener is as if this many tiles above the ground, so a sound that passes close by glides
/// from side to side and does not jump.
constexpr double listenerHeight = 3;

/// Nothing is in one ear alone, which is tiring on headphones.
constexpr double widestPan = 0.8;

/// A wall this near a sound, in tiles, is what made it or what it struck.
constexpr double ownWall = 1;

constexpr double gainThroughWall = 0.55;
constexpr double muffleOfWall = 0.85;
constexpr double muffleOfDistance = 0.4;

}  // namespace

Bearing bearingOf(Vec2 offset, double reach) {
    const double share = std::min(length(offset) / reach, 1.0);
    return {.gain = (1 - share * share) / (1 + 2 * share),
            .pan = widestPan * offset.x / std::hypot(length(offset), listenerHeight),
            .muffle = muffleOfDistance * share};
}

Bearing bearingThrough(const Space& space, Vec2 listener, Vec2 source, double reach) {
    Bearing bearing = bearingOf(source - listener, reach);
    if (bearing.gain == 0 || distance(listener, source) <= ownWall) {
        return bearing;
    }

    const std::optional<Hit> wall = space.sweepWalls(listener, source, 0);
    if (wall && distance(wall->at, source) > ownWall) {
        bearing.gain *= gainThroughWall;
        bearing.muffle = muffleOfWall;
    }
    return bearing;
}

}  // namespace cinderpath
