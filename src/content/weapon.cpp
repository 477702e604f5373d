#include "content/weapon.h"

#include <algorithm>
#include <cmath>

namespace cinderpath {
namespace {

double secondsToTopSpeed(const FireMode& mode) {
    return mode.acceleration > 0 ? (mode.topSpeed - mode.speed) / mode.acceleration : 0;
}

}  // namespace

double FireMode::distanceAfter(double seconds) const {
    const double gaining = std::min(seconds, secondsToTopSpeed(*this));
    return speed * seconds + acceleration * gaining * (seconds - gaining / 2);
}

double FireMode::secondsToFly(double distance) const {
    const double gaining = secondsToTopSpeed(*this);
    const double runUp = distanceAfter(gaining);
    if (distance >= runUp) {
        return gaining + (distance - runUp) / (speed + acceleration * gaining);
    }
    return 2 * distance / (speed + std::sqrt(speed * speed + 2 * acceleration * distance));
}

}  // namespace cinderpath
