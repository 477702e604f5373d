#include "combat/shots/lob.h"

#include <algorithm>
#include <cmath>

namespace cinderpath {
namespace {

/// A crossing that is sooner than this, in seconds, is the one that it has just made.
constexpr double justCrossed = 1e-9;

double upwardSpeedOf(const Projectile& shot, const FireMode& mode) {
    return shot.climb - mode.gravity * shot.age;
}

}  // namespace

void throwLob(Projectile& shot, const FireMode& mode, double distance) {
    const double seconds = std::min(mode.secondsToFly(std::max(0.0, distance)), mode.lifespan);
    shot.secondsLeft = seconds;
    shot.climb = seconds > justCrossed ? mode.gravity * seconds / 2 - shot.height / seconds : 0;
}

double heightAfter(const Projectile& shot, const FireMode& mode, double seconds) {
    return shot.height + (upwardSpeedOf(shot, mode) - mode.gravity * seconds / 2) * seconds;
}

std::optional<double> secondsToCross(const Projectile& shot, const FireMode& mode, double height) {
    const double upward = upwardSpeedOf(shot, mode);
    const double squared = upward * upward + 2 * mode.gravity * (shot.height - height);
    if (!mode.isLob() || squared <= 0) {
        return std::nullopt;
    }

    for (const double speedThere : {std::sqrt(squared), -std::sqrt(squared)}) {
        if (const double seconds = (upward - speedThere) / mode.gravity; seconds > justCrossed) {
            return seconds;
        }
    }
    return std::nullopt;
}

}  // namespace cinderpath
