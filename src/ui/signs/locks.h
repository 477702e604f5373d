/// What the player is shown of locked doors and of boxes.
#pragma once

#include <vector>

#include "sim/simulation.h"

namespace cinderpath {

/// The key that it wants. Null for anything but a shut door that is still locked.
const Kind* keyWantedBy(Entity door, const Simulation& simulation);

/// Whether it is locked, and the hero has its key.
bool canUnlock(Entity door, const Simulation& simulation);

struct LockInView {
    Entity door;
    const Kind* key = nullptr;

    /// From 0 to 1, as the hero comes nearer.
    double clarity = 0;
};

/// The locked doors that are near enough to the hero to show their keys.
std::vector<LockInView> locksNearHero(const Simulation& simulation);

/// A box whose lid is up, and that has nothing more to give.
bool isEmptied(Entity box, const Simulation& simulation);

}  // namespace cinderpath
